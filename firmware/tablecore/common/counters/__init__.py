"""A table's own counters, such as Health or Luck."""
