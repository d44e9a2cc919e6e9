"""The checks that run before every use of a rule file."""
