"""The local server behind `serve`, and the language server."""
