"""What a Humour economy does: seeded adventures, played through the real rules."""
