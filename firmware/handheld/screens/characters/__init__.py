"""Sheets, and who is on stage and off it."""
