"""Rules in English, and the reference of the vocabulary."""
