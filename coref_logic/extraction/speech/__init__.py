"""Quotations, their tags and their surroundings. Who speaks is for the rules to say."""
