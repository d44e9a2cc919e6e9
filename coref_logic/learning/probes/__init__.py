"""Fits the probes that grade spans and pairs from an encoder's vectors."""
