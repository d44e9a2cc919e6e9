"""Records and tables: CSV, TSV and JSON Lines."""
