"""Plain rolls of any dice, in the open or in private."""
