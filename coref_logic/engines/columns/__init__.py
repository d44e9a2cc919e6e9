"""Rules evaluated over NumPy columns, with clingo for what columns cannot do."""

from coref_logic.engines.columns.database import MISSING, ColumnEngine, Database, RevisingEngine

__all__ = ["MISSING", "ColumnEngine", "Database", "RevisingEngine"]
