"""The first lesson, on how to use the course."""
