"""The checks of Blood, Sweat & Steel: the ladder, difficulty, penalties and chances."""

from tablecore.characters.party import ranked
from tablecore.checks import Refused
from tablecore.dice.odds import ways
from tablecore.steel.game import LADDER, LEGENDARY, TERRIBLE, TRAITS_AT
from tablecore.steel.ranges import NEAR, RANGES, moved
from tablecore.words import titled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tablecore.characters.character import Character
    from tablecore.table import Table

UNTRAINED = ["Untrained", -2]  # stands in for any trait that a sheet lacks
RELATIVE = ("very_easy", "easy", "normal", "hard", "very_hard")  # the trait -2 to +2
ATTACKS = (None, "melee", "ranged")

_RANGED_PENALTIES = (0, 0, 0, -1, -2)
_ONE_THROW = ways([3] * 4)
_TWO_THROWS = ways([3] * 8)  # a Fudge die taken away is as one added


def rung_name(rung: int) -> str:
    nearest = min(LEGENDARY, max(TERRIBLE, rung))
    return LADDER[nearest - TERRIBLE] + ("%+d" % (rung - nearest) if rung != nearest else "")


def own_traits(character: "Character") -> "list[list[Any]]":
    return ranked(character.stored_at(TRAITS_AT) or "")


def traits(character: "Character") -> "list[list[Any]]":
    """[name, rung] for everything that they can roll."""
    listed = own_traits(character)
    overridden = any(name.lower() == "untrained" for name, _ in listed)
    return listed if overridden else listed + [UNTRAINED]


def party_best(table: "Table", trait: str) -> tuple[int, int]:
    """Who in the party is best at it, the oldest of equals, and its place among their traits."""
    best, highest, wanted = None, TERRIBLE - 1, trait.lower()
    for who in table.cast():
        character = table.character(who)
        if character.is_party():
            for place, (name, rung) in enumerate(traits(character)):
                if rung > highest and name.lower() == wanted:
                    best, highest = (who, place), rung
    if best is None:
        raise Refused("Nobody in the party has that trait")
    return best


def difficulty(trait: int, asked: "str | int") -> int:
    return trait + RELATIVE.index(asked) - 2 if isinstance(asked, str) else asked


def penalties(before: int, attack: "str | None", move: int) -> "list[list[Any]]":
    """[amount, reason] for acting after a move from the range `before`, if one may act at all."""
    if abs(move) > 1:
        raise Refused("Two steps leave no action")
    after = moved(before, move)
    if attack == "melee" and after > NEAR:
        raise Refused("Melee needs Engaged or Near")
    found: list[list[Any]] = [[-1, "moved"]] if move else []
    if attack == "ranged" and _RANGED_PENALTIES[after]:
        found.append([_RANGED_PENALTIES[after], titled(RANGES[after])])
    return found


def chance(needed: int) -> int:
    """In how many of 81 throws the dice come to `needed` or more."""
    return sum(_ONE_THROW[max(0, needed + 4) :])


def opposed_chances(lead: int) -> tuple[int, int]:
    """In how many of 81 * 81 throws the side that is `lead` rungs ahead wins, and ties."""
    wins = sum(_TWO_THROWS[max(0, 9 - lead) :])
    return wins, _TWO_THROWS[8 - lead] if abs(lead) <= 8 else 0
