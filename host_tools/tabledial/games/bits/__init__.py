"""BITS on the laptop."""
