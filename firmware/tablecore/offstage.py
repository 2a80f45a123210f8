"""Those who are prepared, away or retired. They keep their counts and take no part.

Character 7 off stage is the key "~7", in place of "@7" and "#7". It holds JSON as one text, which
takes half the heap of a list, is not parsed at power-on, and may stay in a handheld's flash.
"""

from tablecore import games, keys
from tablecore.characters.character import Character
from tablecore.characters.party import NAME_AT
from tablecore.checks import Refused
from tablecore.protocol import codec
from tablecore.record import Record, at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from tablecore.table import Table

PREPARED, AWAY, RETIRED = REASONS = ("prepared", "away", "retired")


class Absent(Record):
    why: str = at(0)
    encounter: "str | None" = at(1)  # of one who is prepared
    sheet: "list[Any]" = at(2)
    counts: list[int] = at(3)

    def name(self) -> str:
        return str(self.sheet[NAME_AT])

    def character(self, who: int, table: "Table") -> Character:
        return games.CHARACTER(who, self.sheet, self.counts, table.house)


def unpacked(stored: str) -> Absent:
    return Absent.read(codec.loads(codec.at_hand(stored).encode()))


def packed(character: Character, why: str, encounter: "str | None") -> str:
    sheet, counts = character.stored_sheet, character.stored_counts()
    absent = Absent(why=why, encounter=encounter, sheet=sheet, counts=counts)
    return codec.dumps(absent.stored()).decode()


def holds(table: "Table", who: object) -> bool:
    return type(who) is int and keys.off_stage(who) in table.state


def find(table: "Table", who: object) -> Absent:
    if type(who) is not int or not holds(table, who):
        raise Refused("That character is no longer off stage")
    return unpacked(table.state[keys.off_stage(who)])


def cast(table: "Table") -> list[int]:
    """Oldest first."""
    return keys.cast(table.state, keys.OFF_STAGE)


def everyone(table: "Table") -> "Iterator[tuple[int, Absent]]":
    for who in cast(table):
        yield who, find(table, who)


def encounters(table: "Table") -> list[tuple[str, list[tuple[int, str]]]]:
    """Each with the number and name of everyone in it, in the order that they were prepared."""
    found: dict[str, tuple[str, list[tuple[int, str]]]] = {}
    for who, absent in everyone(table):
        if name := absent.encounter:
            found.setdefault(name.lower(), (name, []))[1].append((who, absent.name()))
    return sorted(found.values(), key=lambda encounter: encounter[1][0][0])


def has_encounter(table: "Table") -> bool:
    """Quickly, for a menu."""
    for key, value in table.state.items():
        if key.startswith(keys.OFF_STAGE) and codec.at_hand(value).startswith('["prepared"'):
            return True
    return False
