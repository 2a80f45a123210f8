"""The desktop side of Tabledial."""
