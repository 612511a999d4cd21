"""Sharing prizes among players on equal points, and giving category prizes."""
