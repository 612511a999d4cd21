"""Endless questions, and a mock exam."""
