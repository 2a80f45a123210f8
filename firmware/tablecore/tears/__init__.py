"""Blood, Sweat & Tears: secret bids, and no dice."""
