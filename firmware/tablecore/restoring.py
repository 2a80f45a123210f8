"""A whole table that comes from an archive, checked before a handheld takes it on."""

from tablecore import sheets
from tablecore.character import SHEET
from tablecore.checks import Refused, items, one_of, whole
from tablecore.house import RULES
from tablecore.table import GAMES, MOST_CHARACTERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MOST_KEYS = 500


def checked_state(arguments: "list[Any]") -> "dict[str, Any]":
    """From [[key, value], ...]. The keys that every screen relies on must be sound."""
    state = {}
    for pair in items(items(arguments, 1, 1, "A restore")[0], 0, _MOST_KEYS, "A table"):
        key, value = items(pair, 2, 2, "An entry")
        if not isinstance(key, str) or not key or (key[0] in "@#" and not key[1:].isdigit()):
            raise Refused("That is not a table")
        if key[0] == "@" or key.startswith("template"):
            sheets.checked(dict(zip(SHEET, items(value, len(SHEET), len(SHEET), "A sheet"))))
        elif key[0] == "#":
            for count in items(value, 6, 6, "Counts"):
                whole(count, 0, 9999, "A count")
        elif key in RULES:
            one_of(value, RULES[key], key)
        elif key == "game":
            one_of(value, sorted(GAMES), "The game")
        state[key] = value
    whole(sum(key[0] == "@" for key in state), 0, MOST_CHARACTERS, "The number of characters")
    return state
