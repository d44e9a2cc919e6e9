"""The text of a `.lp` file: from tokens to rules, and back."""
