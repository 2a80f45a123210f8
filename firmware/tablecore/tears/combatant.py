"""A character's Approaches and Humours, and what spending, Wounds and recovery do to them.

The Humours are the table's chips, so everyone keeps theirs whichever game is being played. An
Approach and its Humour share one index, 0 to 2.
"""

from tablecore.characters.character import Character
from tablecore.record import Record, at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tablecore.characters.character import Rules
    from tablecore.characters.fields import Field

POWER, TECHNIQUE, CUNNING = BLOOD, SWEAT, TEARS = range(3)
APPROACHES = ("Power", "Technique", "Cunning")
HUMOURS = ("Blood", "Sweat", "Tears")
COUNT_LABELS = HUMOURS + ("Wounds", "Slowed", "Reputation lost")
WEAPONS = ("heavy", "swift", "tricky")  # in the order of the Approaches that they go with
TOP_REPUTATION = 999


class Counts(Record):
    blood: int = at(0)
    sweat: int = at(1)
    tears: int = at(2)
    wounds: int = at(3)
    slowed: int = at(4)
    reputation_lost: int = at(5)


COUNTS = tuple(Counts.names())


class Combatant(Character):
    COUNTS = COUNTS
    NEVER_EMPTY = len(HUMOURS)
    ratings: list[int]
    pool: int
    wound_limit: int
    weapon: "str | None"
    armour: "str | None"
    temperament: "str | None"

    def __init__(
        self, who: int, sheet: "list[Any]", counts: "list[int] | None", house: "Rules"
    ) -> None:
        super().__init__(who, sheet, counts, house)
        own = sheet[2:8] if len(sheet) >= 8 else [self.stored(field) for field in house.fields[2:8]]
        self.ratings, self.pool, self.wound_limit, self.weapon, self.armour, self.temperament = own
        counts = counts or [self.pool, self.pool, self.pool, 0, 0, 0]
        blood, sweat, tears, self.wounds, slowed, self.reputation_lost = counts[:6]
        self.humours, self.slowed = [blood, sweat, tears], bool(slowed)

    def counts(self) -> list[int]:
        return self.humours + [self.wounds, int(self.slowed), self.reputation_lost]

    def is_out(self) -> bool:
        return self.wounds >= self.wound_limit

    def plight(self) -> list[int]:
        """What a preview foretells, so that nothing else can come of a payment."""
        return self.counts() + [int(self.is_out())]

    def in_effect(self, field: "Field") -> "Any":
        is_rated = field.name == "ratings"
        return [self.rating(each) for each in range(3)] if is_rated else self.stored(field)

    def adapt(self, before: "Rules") -> None:
        """What has been spent of Tears stays spent, so that changing back gives none."""
        was = Combatant(self.who, self.stored_sheet, self.counts(), before)
        self.humours[TEARS] = max(1, self.humours[TEARS] + self.maximum(TEARS) - was.maximum(TEARS))
        self.trim()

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
        return BLOOD if self.shrugs_off(humour) and not self.house["free_refills"] else humour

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
        return self._telling_wounds() if self.house["wound_bonus"] == kind else 0
