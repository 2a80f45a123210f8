"""A whole table, checked entry by entry before a handheld takes it on."""

from tablecore import games, keys, offstage
from tablecore.characters import sheets
from tablecore.characters.party import (
    LONGEST_NAME,
    MOST_COUNTERS,
)
from tablecore.characters.sheets import NAMES, unpacked
from tablecore.checks import Refused, items, one_of, shallow, text, whole
from tablecore.common.scenes.titles import LONGEST_TITLE
from tablecore.dice.sides import USUAL
from tablecore.game import HIGHEST_COUNT
from tablecore.games import RULES
from tablecore.keys import COUNTS, OFF_STAGE, SHEET
from tablecore.protocol import codec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any


_OF_SOMEONE = (SHEET, COUNTS, OFF_STAGE)
_MOST_KEYS = 500
_DEEPEST = 6  # brackets in an entry
_MOST_BESIDE_SHEETS = 8000  # bytes, which is more than play can come to


def check_entries(pairs: "Iterable[Any]") -> None:
    size = 0
    for count, pair in enumerate(pairs, 1):
        shallow(pair, _DEEPEST)
        key, value = items(pair, 2, 2, "An entry")
        whole(count, 1, _MOST_KEYS, "The number of entries")
        if text(key, 40, "A key") != key or (key[0] in _OF_SOMEONE and not _is_number(key[1:])):
            raise Refused("That is not a table")
        if key[0] == OFF_STAGE:
            _check_absent(value)
        elif keys.holds_sheet(key):
            _check_sheet(value)
        else:
            _check_entry(key, value)
            size += len(codec.dumps(pair))
    whole(size, 0, _MOST_BESIDE_SHEETS, "The bytes of a table beside its sheets")


def _is_number(digits: str) -> bool:
    return digits.isdigit() and digits[0] != "0" and len(digits) < 10


def _check_entry(key: str, value: object) -> None:
    _check_plain(value)
    if key[0] == COUNTS:
        _check_counts(value)
    elif key in ("scene_name", "table_name"):
        text(value, LONGEST_TITLE, "A name")
    elif key == "restored":
        journal, count = items(value, 2, 2, "The point of a restore")
        text(journal, 40, "A journal's id")
        whole(count, 1, HIGHEST_COUNT, "An event")
    elif key == "lock":
        one_of(value, (True,), "The lock")
    elif key in RULES:
        one_of(value, RULES[key], key)
    elif key == "game":
        one_of(value, sorted(games.NAMES), "The game")
    elif key in ("made", "evening"):
        whole(value, 1, HIGHEST_COUNT, "A count")
    elif key.split("=")[0] in USUAL:
        whole(value, 1, HIGHEST_COUNT, "A tally")
    elif value is None:
        raise Refused("An entry must have a value")


def _check_plain(value: object) -> None:
    """Only what every Python writes alike, and reads back."""
    if isinstance(value, list):
        for each in value:
            _check_plain(each)
    elif isinstance(value, str):
        text("." + value, _MOST_BESIDE_SHEETS, "An entry")
    elif value is not None and type(value) is not bool:
        whole(value, -HIGHEST_COUNT, HIGHEST_COUNT, "A number in a table")


def _check_sheet(given: object) -> None:
    stored = items(given, 2, len(NAMES), "A sheet")
    try:
        again = sheets.filled(sheets.checked(unpacked(stored)))
        if codec.dumps(again) == codec.dumps(sheets.filled(stored)):
            return
    except (AttributeError, KeyError, TypeError, ValueError):
        pass
    raise Refused("A sheet cannot be read")


def _check_counts(given: object) -> None:
    has_spent = isinstance(given, list) and len(given) > len(games.CHARACTER.COUNTS)
    size = len(games.CHARACTER.COUNTS) + MOST_COUNTERS * has_spent
    for place, count in enumerate(items(given, size, size, "Counts")):
        whole(count, int(place < games.CHARACTER.NEVER_EMPTY), 9999, "A count")


def _check_absent(given: object) -> None:
    stored = text(given, _MOST_BESIDE_SHEETS, "One who is off stage")
    fields = codec.loads(stored.encode())
    shallow(fields)
    absent = offstage.Absent.read(items(fields, 4, 4, "One who is off stage"))
    if one_of(absent.why, offstage.REASONS, "The reason") == offstage.PREPARED:
        text(absent.encounter, LONGEST_NAME, "An encounter's name")
    else:
        one_of(absent.encounter, (None,), "The encounter")
    _check_sheet(absent.sheet)
    _check_counts(absent.counts)
    if codec.dumps(fields).decode() != given:
        raise Refused("One who is off stage cannot be read")
