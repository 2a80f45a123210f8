"""Dice: where chance comes from, what a throw shows, and its odds."""
