"""A character, and what spending, Wounds and recovery do to one.

An Approach, its Humour, its environment and its weapon class share one index, 0 to 2.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tablecore.house import House

POWER, TECHNIQUE, CUNNING = BLOOD, SWEAT, TEARS = range(3)
APPROACHES = ("Power", "Technique", "Cunning")
HUMOURS = ("Blood", "Sweat", "Tears")
SCENES = ("open", "confined", "veiled")
WEAPONS = ("heavy", "swift", "tricky")

# The stored order of a sheet, which says who someone is, and of the counts, which play changes.
SHEET = (
    "name",
    "kind",
    "ratings",
    "pool",
    "wound_limit",
    "weapon",
    "armour",
    "temperament",
    "values",
    "traits",
)
COUNTS = ("blood", "sweat", "tears", "wounds", "slowed", "reputation_lost")


def unpacked(stored: "list[Any]") -> "dict[str, Any]":
    """A stored sheet by field name, with its traits as [name, rung] pairs.

    They are stored as one text, "+2 Brawn\\t-1 Lore", which takes a fifth of the heap of lists.
    """
    sheet = dict(zip(SHEET, stored))
    sheet["traits"] = [[each[3:], int(each[:2])] for each in sheet["traits"].split("\t") if each]
    return sheet


class Character:
    """A working copy: changing it changes no table until it is put in a Draft."""

    def __init__(
        self, who: int, sheet: "list[Any]", counts: "list[int] | None", house: "House"
    ) -> None:
        self.who = who
        self.stored_sheet = sheet
        self.name: str = sheet[0]
        self.kind: str = sheet[1]
        self.ratings: list[int] = sheet[2]
        self.pool: int = sheet[3]
        self.wound_limit: int = sheet[4]
        self.weapon: str | None = sheet[5]
        self.armour: str | None = sheet[6]
        self.temperament: str | None = sheet[7]
        counts = counts or [self.pool, self.pool, self.pool, 0, 0, 0]
        self.humours = counts[:3]
        self.wounds = counts[3]
        self.slowed = bool(counts[4])
        self.reputation_lost = counts[5]
        self._house = house

    def sheet(self) -> "dict[str, Any]":
        return unpacked(self.stored_sheet)

    def counts(self) -> list[int]:
        return self.humours + [self.wounds, int(self.slowed), self.reputation_lost]

    def is_out(self) -> bool:
        return self.wounds >= self.wound_limit

    def rating(self, approach: int) -> int:
        if approach == CUNNING:
            return self.ratings[CUNNING] + self._wound_bonus("cunning")
        return max(0, self.ratings[approach] - self._telling_wounds())

    def maximum(self, humour: int) -> int:
        return self.pool + (self._wound_bonus("tears") if humour == TEARS else 0)

    def shrugs_off(self, humour: int) -> bool:
        """Whether this Humour's own Consequence would change nothing that matters."""
        return self.slowed if humour == SWEAT else humour == TEARS and self.kind == "mook"

    def consequence(self, humour: int) -> int:
        """The Humour whose Consequence is paid if this one reaches 0 now."""
        return BLOOD if self.shrugs_off(humour) and not self._house["free_refills"] else humour

    def spend(self, points: list[int]) -> list[list[int]]:
        """Deduct every Humour, then pay. Returns [Humour, Consequence] for each 0 reached."""
        emptied = []
        for humour in range(3):
            self.humours[humour] -= points[humour]
            while self.humours[humour] <= 0:
                self.humours[humour] += self.pool
                emptied.append(humour)
        return [[humour, self._pay(self.consequence(humour))] for humour in emptied]

    def wound(self) -> None:
        maximum = self.maximum(TEARS)
        self.wounds = min(self.wounds + 1, self.wound_limit)
        self.humours[TEARS] += self.maximum(TEARS) - maximum

    def recover(self, humour: int, full: bool) -> None:
        maximum = self.maximum(humour)
        gain = maximum if full else self.rating(humour)
        self.humours[humour] = min(maximum, self.humours[humour] + gain)
        if full and humour == SWEAT:
            self.slowed = False

    def trim(self) -> None:
        """Bring the counts within limits that a healing, an edit or a house rule has lowered."""
        self.wounds = min(self.wounds, self.wound_limit)
        self.humours = [min(self.humours[humour], self.maximum(humour)) for humour in range(3)]

    def _pay(self, consequence: int) -> int:
        if consequence == BLOOD:
            self.wound()
        elif consequence == SWEAT:
            self.slowed = True
        else:
            self.reputation_lost += 1
        return consequence

    def _telling_wounds(self) -> int:
        return min(self.wounds, 2)

    def _wound_bonus(self, kind: str) -> int:
        return self._telling_wounds() if self._house["wound_bonus"] == kind else 0
