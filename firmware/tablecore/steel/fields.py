"""What Blood, Sweat & Steel adds to a sheet."""

from tablecore.characters.fields import Ranked
from tablecore.steel.game import LADDER, LONGEST_TRAIT, MOST_TRAITS, TERRIBLE, TRAITS_AT

TRAITS = Ranked(
    TRAITS_AT, "traits", "Traits", "A trait", LADDER, TERRIBLE, MOST_TRAITS, LONGEST_TRAIT
)
FIELDS = (TRAITS,)
