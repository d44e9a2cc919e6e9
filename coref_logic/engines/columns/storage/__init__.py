"""How the column engine holds values and rows."""
