"""Exam papers for the lecturer."""
