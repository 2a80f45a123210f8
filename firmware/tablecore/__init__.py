"""The rules and the journal, shared with the desktop. No I/O, clock or randomness of its own."""

VERSION = "0.3.0"
