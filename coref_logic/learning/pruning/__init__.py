"""RULE-SELECT, and its use on rule files."""
