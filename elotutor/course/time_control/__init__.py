"""The lesson on rates of play."""
