"""C4.5, the learner of Soon, Ng and Lim (1999)."""
