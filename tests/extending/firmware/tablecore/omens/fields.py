"""What Omens adds to a sheet."""

from tablecore.characters.fields import Number
from tablecore.characters.party import KINDS

LUCK = Number(15, "luck", "Luck", "Luck", dict.fromkeys(KINDS, (0, 1, 5)))
FIELDS = (LUCK,)
