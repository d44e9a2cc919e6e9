"""Entities across documents: a second, small rule program over the named entities of a collection."""
