"""RIPPER and POS-SELECT, the learners of Ng and Cardie (2002)."""
