"""The desk, for one's own tournament."""
