"""The table as a whole: its game, names, counters and copies."""
