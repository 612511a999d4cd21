"""Mistakes, questions and drills on performances and the score needed."""
