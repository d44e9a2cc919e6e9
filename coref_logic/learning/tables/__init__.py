"""The tables of spans and pairs that every learner reads."""
