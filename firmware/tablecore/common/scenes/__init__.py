"""Who comes on and goes off, and what scenes and tables are called."""
