"""The text of a `.pl` file: from clauses to rules, and back."""
