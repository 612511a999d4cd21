"""Lessons on norms."""
