"""Writing the journal, copying it, and taking on a whole table."""
