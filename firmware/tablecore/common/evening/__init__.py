"""The evening itself: undo, notes, the game, house rules and the lock."""
