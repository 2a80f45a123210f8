"""What Blood, Sweat & Steel declares."""

from tablecore.game import Game

LADDER = ("Terrible", "Poor", "Mediocre", "Fair", "Good", "Great", "Superb", "Legendary")
TERRIBLE, LEGENDARY = -3, 4
TRAITS_AT = 9  # of a sheet
MOST_TRAITS = 8
LONGEST_TRAIT = 16
LETTERS = "ENCFV"  # how each range is stored


GAME = Game(
    title="Blood, Sweat & Steel",
    dice="4dF",
    kinds=("check", "opposed_check", "set_range", "move"),
    settings=("set_range",),
    own=("check", "opposed_check"),
)
