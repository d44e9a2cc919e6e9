"""What is known of English: its words, names, clauses and ways of quoting speech."""
