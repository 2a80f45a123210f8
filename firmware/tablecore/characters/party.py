"""What every character has, whatever the game: a name, a kind, and what their Humours rest on."""

from tablecore.characters.fields import Choice, Number, Numbers, Remark, Text, Texts
from tablecore.checks import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MOST_CHARACTERS = 24  # on stage
MOST_OFF_STAGE = 80
LONGEST_NAME = 24
HOST = -1  # in place of a character: a claim on all whom nobody else has claimed
TOP_RATING = 9
MOST_COUNTERS = 3
TOP_COUNTER = 99
KINDS = ("scoundrel", "elite", "mook", "unit")
APPROACHES = ("Power", "Technique", "Cunning")

# Lowest, usual and highest.
POOLS = {"scoundrel": (10, 10, 10), "elite": (1, 10, 30), "mook": (5, 5, 10), "unit": (1, 15, 30)}
WOUND_LIMITS = {"scoundrel": (3, 3, 3), "elite": (1, 3, 9), "mook": (1, 1, 2), "unit": (1, 4, 9)}


class _Ratings(Numbers):
    def usual(self, kind: str) -> list[int]:
        return [2, 0, 0] if kind == "mook" else [3, 2, 1]

    def packed(self, given: object, kind: str) -> list[int]:
        ratings = super().packed(given, kind)
        if kind == "scoundrel" and sorted(ratings) != [1, 2, 3]:
            raise Refused("A scoundrel's ratings are 3, 2 and 1, in any order")
        if kind == "mook" and ratings.count(0) != 2:
            raise Refused("A mook has one Approach rated and the others 0")
        return ratings

    def merged(self, current: list[int], seen: object, given: object) -> "list[Any]":
        """As a whole, since a kind limits them together."""
        return super().merged(current, None, given)

    def fitted(self, value: list[int], kind: str) -> list[int]:
        best = value.index(max(value))
        if kind == "mook":
            return [(value[best] or 1) * (each == best) for each in range(3)]
        return self.usual(kind) if kind == "scoundrel" and sorted(value) != [1, 2, 3] else value


class _Allegiance(Choice):
    def usual(self, kind: str) -> bool:
        return kind == "scoundrel"


NAME = Text(0, "name", "Name", "A name", LONGEST_NAME)
KIND = Choice(1, "kind", "Kind", "The kind", KINDS)
RATINGS = _Ratings(2, "ratings", "Ratings", "A rating", APPROACHES, TOP_RATING)
POOL = Number(3, "pool", "Pool", "pool", POOLS)
WOUND_LIMIT = Number(4, "wound_limit", "Out at Wounds", "Wound limit", WOUND_LIMITS)
PARTY = _Allegiance(10, "party", "In the party", "In the party", (False, True))
NOTE = Remark(11, "note", "Note", "A sheet's note", 60)
# Of the table's counters, which lend their names to the labels. At 0, the table's own stands.
MAXIMA = Numbers(12, "maxima", "Maxima", "A maximum", ("Counter",) * MOST_COUNTERS, TOP_COUNTER)
# Only as text: the heap cannot hold the parser beside a large roster. See saved_rolls.tidied.
ROLLS = Texts(14, "rolls", "Saved rolls", "A saved roll", 6, 40)
OF_EVERY_GAME = (NAME, KIND, PARTY, NOTE, MAXIMA, ROLLS)
