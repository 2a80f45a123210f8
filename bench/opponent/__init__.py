"""The automatic opponent, against solved games and simple rivals."""
