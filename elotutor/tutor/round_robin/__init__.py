"""Mistakes, questions and drills on round robins."""
