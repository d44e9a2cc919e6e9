"""One clean view of a document, however it was saved, with offsets back into it."""
