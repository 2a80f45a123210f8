"""BITS: tests and trials on 2d6."""
