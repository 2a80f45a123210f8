"""The rules and the journal, shared by the handheld and the desktop. No I/O, clock or randomness."""

VERSION = "0.1.0"
