"""This handheld: its settings, self-test, radio and batteries."""
