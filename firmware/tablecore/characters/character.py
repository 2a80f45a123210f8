"""A character, and what spending, Wounds and recovery do to one.

The Humours are the table's chips, so everyone holds them, whichever game is being played. An
Approach and its Humour share one index, 0 to 2.
"""

from tablecore.characters import party, sheets
from tablecore.record import Record, at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tablecore.characters.fields import Field
    from tablecore.games import House

POWER, TECHNIQUE, CUNNING = BLOOD, SWEAT, TEARS = range(3)
APPROACHES = party.APPROACHES
HUMOURS = ("Blood", "Sweat", "Tears")


class Counts(Record):
    """What play changes. The sheet says who someone is."""

    blood: int = at(0)
    sweat: int = at(1)
    tears: int = at(2)
    wounds: int = at(3)
    slowed: int = at(4)
    reputation_lost: int = at(5)


SHEET = tuple(field.name for field in sheets.FIELDS)
COUNTS = tuple(Counts.names())
COUNT_LABELS = HUMOURS + ("Wounds", "Slowed", "Reputation lost")


def unpacked(stored: "list[Any]") -> "dict[str, Any]":
    """A stored sheet by field name."""
    pairs = zip(sheets.FIELDS, sheets.filled(stored))
    return {field.name: field.unpacked(value) for field, value in pairs}


class Character:
    """A working copy: changing it changes no table until it is put in a Draft."""

    name: str
    kind: str
    ratings: list[int]
    pool: int
    wound_limit: int
    weapon: "str | None"
    armour: "str | None"
    temperament: "str | None"

    def __init__(
        self, who: int, sheet: "list[Any]", counts: "list[int] | None", house: "House"
    ) -> None:
        self.who = who
        self.stored_sheet = sheet
        if len(sheet) < 8:
            sheet = sheets.filled(sheet)
        self.name, self.kind, self.ratings, self.pool, self.wound_limit = sheet[:5]
        self.weapon, self.armour, self.temperament = sheet[5:8]
        counts = counts or [self.pool, self.pool, self.pool, 0, 0, 0]
        blood, sweat, tears, self.wounds, slowed, self.reputation_lost = counts[:6]
        self.spent = counts[6:]  # of each counter; nothing at all while they are full
        self.humours, self.slowed = [blood, sweat, tears], bool(slowed)
        self._house = house

    def sheet(self) -> "dict[str, Any]":
        return unpacked(self.stored_sheet)

    def stored(self, field: "Field") -> "Any":
        return sheets.value_of(field, self.stored_sheet)

    def is_party(self) -> bool:
        return bool(self.stored(party.PARTY))

    def counts(self) -> list[int]:
        return self.humours + [self.wounds, int(self.slowed), self.reputation_lost]

    def stored_counts(self) -> list[int]:
        return self.counts() + self.spent * any(self.spent)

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

    def spend_counter(self, slot: int, spent: int) -> None:
        """So much in all is now gone from it."""
        self.spent = self.spent or [0] * party.MOST_COUNTERS
        self.spent[slot] = spent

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

    def overrule(self, wounds: int, slowed: bool, reputation_lost: int) -> None:
        self.wounds, self.slowed, self.reputation_lost = wounds, slowed, reputation_lost
        self.trim()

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
