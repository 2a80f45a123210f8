"""Putting the firmware on a board that runs stock MicroPython."""
