"""Mistakes, questions and drills on first ratings."""
