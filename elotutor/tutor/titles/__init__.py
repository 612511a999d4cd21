"""Mistakes, questions and drills on titles."""
