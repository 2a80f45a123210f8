"""The tests of BITS."""

from tablecore.bits.game import VALUES_AT
from tablecore.dice.odds import ways

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.characters.character import Character
    from tablecore.games import House

EDGE = 4

_THROWS = ways([6, 6])


def values(character: "Character") -> list[int]:
    return character.stored_at(VALUES_AT) or [0, 0, 0]


def edge(house: "House") -> int:
    """What advantage adds and disadvantage takes."""
    return EDGE


def succeeds(dice: int, doubles: bool, bonus: int, threat: int, house: "House") -> bool:
    """`dice` is the sum of the two, and `bonus` all that is added to it."""
    if dice == 12 and house["double_six_succeeds"]:
        return True
    if doubles and house["doubles"] == "natural":
        return dice > threat
    return dice + bonus >= threat


def chance(bonus: int, threat: int, house: "House") -> int:
    """In how many of 36 throws the test succeeds. One throw of each even sum is doubles."""
    count = 0
    for dice, throws in enumerate(_THROWS, 2):
        doubles = 1 - dice % 2
        count += (throws - doubles) * succeeds(dice, False, bonus, threat, house)
        count += doubles and succeeds(dice, True, bonus, threat, house)
    return count
