"""Mistakes, questions and drills on the norm tables, norms and the last round."""
