"""What Blood, Sweat & Steel declares."""

from tablecore.characters.fields import Ranked
from tablecore.game import Game

LADDER = ("Terrible", "Poor", "Mediocre", "Fair", "Good", "Great", "Superb", "Legendary")
TERRIBLE, LEGENDARY = -3, 4
MOST_TRAITS = 8
LONGEST_TRAIT = 16
LETTERS = "ENCFV"  # how each range is stored

TRAITS = Ranked(9, "traits", "Traits", "A trait", LADDER, TERRIBLE, MOST_TRAITS, LONGEST_TRAIT)


GAME = Game(
    title="Blood, Sweat & Steel",
    dice="4dF",
    kinds=("check", "opposed_check", "set_range", "move"),
    fields=(TRAITS,),
    own=("check", "opposed_check"),
)
