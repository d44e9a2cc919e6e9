"""Other resolvers' answers, read as facts for the rules."""
