"""The lesson on titles."""
