"""Steps and sheets, and how they print as text and HTML. Nothing here knows chess."""
