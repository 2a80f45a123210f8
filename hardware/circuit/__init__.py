"""The circuit: its parts, how they are joined, and the electrical rule check."""
