"""Runs spaCy, and keeps its result as plain columns."""
