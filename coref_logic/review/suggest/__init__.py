"""General rules that would make corrections needless."""
