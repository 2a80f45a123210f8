"""The evening itself: undo, notes, the game, house rules, the Host and the lock."""
