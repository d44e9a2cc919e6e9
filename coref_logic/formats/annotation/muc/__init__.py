"""MUC SGML."""
