"""Writing a course: the lecturer's folder, and the JupyterLab in which it is edited."""
