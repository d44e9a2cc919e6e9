"""Annotated corpora, and the scores of a ruleset on them."""
