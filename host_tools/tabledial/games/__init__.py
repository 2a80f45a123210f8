"""All that the laptop knows of each game, in a folder of its name."""
