"""Blood, Sweat & Steel on the laptop."""
