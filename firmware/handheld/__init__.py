"""The handheld: drivers, screens, the journal in flash, and one polling loop."""
