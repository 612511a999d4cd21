"""Mistakes, questions and the drill on sharing prizes."""
