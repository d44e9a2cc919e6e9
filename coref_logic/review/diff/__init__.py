"""What differs between two rulesets, and what that does to texts."""
