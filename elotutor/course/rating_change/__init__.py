"""Lessons on the rating change."""
