"""Lesson 20, and its timeline."""
