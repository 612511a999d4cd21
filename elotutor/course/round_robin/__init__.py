"""The lesson on round robins."""
