"""Blood, Sweat & Steel: Fudge dice and ranges."""
