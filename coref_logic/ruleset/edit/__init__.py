"""Changes to a rule file's text that keep its comments."""
