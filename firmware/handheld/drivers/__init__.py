"""Drivers. Each is handed its pins and buses, and knows nothing of the games."""
