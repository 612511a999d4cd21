"""Mistakes, questions and drills on expected scores, K and rating changes."""
