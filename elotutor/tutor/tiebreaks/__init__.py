"""Mistakes, questions and drills on tie-breaks."""
