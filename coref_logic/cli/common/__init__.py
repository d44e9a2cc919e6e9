"""Options and printed tables that several commands share."""
