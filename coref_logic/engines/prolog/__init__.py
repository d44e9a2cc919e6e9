"""Rules evaluated by SWI-Prolog."""
