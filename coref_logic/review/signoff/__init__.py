"""A ruleset exported for review, and the reviewer's verdicts carried back."""
