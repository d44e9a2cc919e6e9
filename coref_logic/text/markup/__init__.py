"""Finds the Markdown and HTML in a text."""
