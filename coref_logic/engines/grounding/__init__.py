"""clingo's grounder, in a process of its own."""
