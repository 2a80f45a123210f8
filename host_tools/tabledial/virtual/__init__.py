"""A simulated board that runs the unchanged firmware: pins and buses, never screens or rules."""
