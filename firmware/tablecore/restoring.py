"""A whole table that comes from an archive, checked before a handheld takes it on."""

from tablecore import ranges, sheets, trials
from tablecore.character import SCENES, SHEET, unpacked
from tablecore.checks import Refused, flag, items, one_of, whole
from tablecore.commands.free import PLAYERS
from tablecore.house import RULES
from tablecore.table import GAMES, MOST_CHARACTERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MOST_KEYS = 500
_HIGHEST_COUNT = 999_999_999


def checked_state(arguments: "list[Any]") -> "dict[str, Any]":
    """From [[key, value], ...]. The keys that every screen relies on must be sound."""
    state = {}
    for pair in items(items(arguments, 1, 1, "A restore")[0], 0, _MOST_KEYS, "A table"):
        key, value = items(pair, 2, 2, "An entry")
        if not isinstance(key, str) or not key or (key[0] in "@#" and not key[1:].isdigit()):
            raise Refused("That is not a table")
        if key[0] == "@" or key.startswith("template"):
            _check_sheet(value)
        elif key[0] == "#":
            for count in items(value, 6, 6, "Counts"):
                whole(count, 0, 9999, "A count")
        elif key in RULES:
            one_of(value, RULES[key], key)
        else:
            _check_table(key, value)
            _check_dice_games(key, value)
        state[key] = value
    if ("trial" in state) != ("turn" in state):
        raise Refused("A trial and its turn go together")
    whole(sum(key[0] == "@" for key in state), 0, MOST_CHARACTERS, "The number of characters")
    return state


def _check_sheet(stored: object) -> None:
    try:
        sheets.checked(unpacked(items(stored, len(SHEET), len(SHEET), "A sheet")))
    except (AttributeError, ValueError):
        raise Refused("A sheet's traits cannot be read")


def _check_table(key: str, value: object) -> None:
    if key == "game":
        one_of(value, sorted(GAMES), "The game")
    elif key == "scene":
        one_of(value, SCENES, "The scene")
    elif key in ("made", "evening"):
        whole(value, 1, _HIGHEST_COUNT, "A count")
    elif key == "players":
        whole(value, PLAYERS[0], PLAYERS[1], "The number of players")
    elif key == "actor":
        whole(value, 0, 1, "The actor")
    elif key in ("action", "proposal"):
        from tablecore.commands.tears import checked_terms

        for terms in items(value, 2, 2, "The sides"):
            checked_terms(terms)


def _check_dice_games(key: str, value: object) -> None:
    if key.startswith("range@"):
        for entry in value.split() if isinstance(value, str) else ["?"]:
            if not entry[:-1].isdigit() or entry[-1] not in ranges.LETTERS:
                raise Refused("Ranges must be written like 1E 4F")
    elif key.startswith("seat@"):
        whole(value, trials.AWAY, trials.LAST_SEAT, "A seat")
    elif key == "trial":
        kind, first, clockwise = items(value, 3, 3, "A trial")
        one_of(kind, trials.TRIALS, "A trial")
        whole(first, trials.GM, trials.LAST_SEAT, "A trial's first seat")
        flag(clockwise, "Clockwise")
    elif key == "turn":
        number, seat = items(value, 2, 2, "A turn")
        whole(number, 1, _HIGHEST_COUNT, "A round")
        whole(seat, trials.GM, trials.LAST_SEAT, "A turn's seat")
    elif key[:4] in ("2d6=", "4dF="):
        whole(value, 1, _HIGHEST_COUNT, "A tally")
