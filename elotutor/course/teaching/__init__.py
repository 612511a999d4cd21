"""The lecturer's desk: setting an exam, marking it, and handing it back."""
