"""What each kind of character may have on its sheet."""

from tablecore.character import SHEET, WEAPONS
from tablecore.checks import Refused, items, one_of, text, whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LONGEST_NAME = 24
TOP_RATING = 9
TOP_VALUE = 4
MOST_TRAITS = 8
LONGEST_TRAIT = 16
RUNGS = (-3, 4)  # Terrible to Legendary
KINDS = ("scoundrel", "elite", "mook", "unit")
TEMPERAMENTS = (None, "cautious", "steady", "reckless")
GEAR = (None,) + WEAPONS

# Lowest, usual and highest.
POOLS = {"scoundrel": (10, 10, 10), "elite": (1, 10, 30), "mook": (5, 5, 10), "unit": (1, 15, 30)}
WOUND_LIMITS = {"scoundrel": (3, 3, 3), "elite": (1, 3, 9), "mook": (1, 1, 2), "unit": (1, 4, 9)}


def usual(kind: str) -> "dict[str, Any]":
    return {
        "name": "",
        "kind": kind,
        "ratings": [2, 0, 0] if kind == "mook" else [3, 2, 1],
        "pool": POOLS[kind][1],
        "wound_limit": WOUND_LIMITS[kind][1],
        "weapon": None,
        "armour": None,
        "temperament": None,
        "values": [0, 0, 0],
        "traits": [],
    }


def checked(given: object) -> "list[Any]":
    """The stored form of a sheet given by field name. Only the name has no default."""
    if not isinstance(given, dict):
        raise Refused("A sheet must name its fields")
    kind = one_of(given.get("kind", "scoundrel"), KINDS, "The kind")
    sheet = usual(kind)
    for field in given:
        sheet[one_of(field, SHEET, "A field")] = given[field]
    return [
        text(sheet["name"], LONGEST_NAME, "A name"),
        kind,
        _ratings(kind, sheet["ratings"]),
        _within(sheet["pool"], POOLS[kind], "The %s's pool" % kind),
        _within(sheet["wound_limit"], WOUND_LIMITS[kind], "The %s's Wound limit" % kind),
        one_of(sheet["weapon"], GEAR, "A weapon"),
        one_of(sheet["armour"], GEAR, "Armour"),
        one_of(sheet["temperament"], TEMPERAMENTS, "A temperament"),
        [whole(value, 0, TOP_VALUE, "A value") for value in items(sheet["values"], 3, 3, "Values")],
        _traits(sheet["traits"]),
    ]


def _within(value: object, limits: tuple[int, int, int], what: str) -> int:
    low, _, high = limits
    return one_of(value, (low,), what) if low == high else whole(value, low, high, what)


def _ratings(kind: str, given: object) -> list[int]:
    ratings = [whole(rating, 0, TOP_RATING, "A rating") for rating in items(given, 3, 3, "Ratings")]
    if kind == "scoundrel" and sorted(ratings) != [1, 2, 3]:
        raise Refused("A scoundrel's ratings are 3, 2 and 1, in any order")
    if kind == "mook" and ratings.count(0) != 2:
        raise Refused("A mook has one Approach rated and the others 0")
    return ratings


def _traits(given: object) -> str:
    traits: list[list[Any]] = []
    for trait in items(given, 0, MOST_TRAITS, "Traits"):
        name, rung = items(trait, 2, 2, "A trait")
        name = text(name, LONGEST_TRAIT, "A trait's name")
        if any(name.lower() == other.lower() for other, _ in traits):
            raise Refused("%s is there twice" % name)
        traits.append([name, whole(rung, RUNGS[0], RUNGS[1], "A trait's rung")])
    return "\t".join("%+d %s" % (rung, name) for name, rung in traits)
