"""Sheets, charts and widgets. Only `charts` uses matplotlib, and only the widgets need Jupyter."""
