"""The lesson on a first rating."""
