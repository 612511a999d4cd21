"""Lesson 18, and the standings on the desk."""
