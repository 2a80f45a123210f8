"""Blood, Sweat & Tears on the laptop."""
