"""The examples in a rule file's comments."""
