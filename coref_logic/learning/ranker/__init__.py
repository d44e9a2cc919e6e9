"""The ranker, which learns votes among a mention's candidates."""
