"""Lessons on performances."""
