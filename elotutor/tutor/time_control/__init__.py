"""Mistakes, questions and drills on rates of play."""
