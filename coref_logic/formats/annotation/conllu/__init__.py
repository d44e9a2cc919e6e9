"""CoNLL-U with CorefUD's entities."""
