"""What every game has. Each feature is laid out as a game is: facts, commands and story."""
