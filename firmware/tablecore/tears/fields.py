"""What Blood, Sweat & Tears adds to a sheet."""

from tablecore.characters.fields import Choice, Number, Numbers
from tablecore.checks import Refused
from tablecore.tears.combatant import APPROACHES, WEAPONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

GEAR = (None,) + WEAPONS
TEMPERAMENTS = (None, "cautious", "steady", "reckless")
TOP_RATING = 9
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

    def span(self, kind: str) -> tuple[int, int]:
        return (1, 3) if kind == "scoundrel" else (int(kind == "mook"), self.top)

    def with_one(self, value: list[int], at: int, new: int, kind: str) -> list[int]:
        """A scoundrel's two change places, and a mook has only the one."""
        if kind == "scoundrel":
            value = [value[at] if each == new else each for each in value]
        return super().with_one([0, 0, 0] if kind == "mook" else value, at, new, kind)


RATINGS = _Ratings(2, "ratings", "Ratings", "A rating", APPROACHES, TOP_RATING)
POOL = Number(3, "pool", "Pool", "pool", POOLS)
WOUND_LIMIT = Number(4, "wound_limit", "Out at Wounds", "Wound limit", WOUND_LIMITS)
WEAPON = Choice(5, "weapon", "Weapon", "A weapon", GEAR)
ARMOUR = Choice(6, "armour", "Armour against", "Armour", GEAR)
TEMPERAMENT = Choice(7, "temperament", "Automatic", "A temperament", TEMPERAMENTS)
FIELDS = (RATINGS, POOL, WOUND_LIMIT, WEAPON, ARMOUR, TEMPERAMENT)
