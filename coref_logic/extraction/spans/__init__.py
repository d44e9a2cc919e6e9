"""The spans that may be mentions, and their edges."""
