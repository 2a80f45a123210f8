"""A whole table: checked before a handheld takes it on, or mended after damage.

The largest table leaves little room for code, so a check imports its own when it is needed.
"""

from tablecore import games, keys, offstage
from tablecore.characters import sheets
from tablecore.characters.party import (
    KIND_AT,
    LONGEST_NAME,
    MOST_CHARACTERS,
    MOST_COUNTERS,
    MOST_OFF_STAGE,
    NAME_AT,
    TOP_COUNTER,
)
from tablecore.characters.sheets import NAMES, unpacked
from tablecore.checks import Refused, items, one_of, shallow, text, whole
from tablecore.common.counters.counters import LONGEST_COUNTER, Counter
from tablecore.common.scenes.titles import LONGEST_TITLE
from tablecore.dice.sides import USUAL
from tablecore.game import HIGHEST_COUNT, Check
from tablecore.games import RULES
from tablecore.keys import COUNTS, OFF_STAGE, SHEET
from tablecore.protocol import codec
from tablecore.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from tablecore.game import State
    from tablecore.table import Kept

_MOST_KEYS = 500
_DEEPEST = 6  # brackets in an entry
_MOST_BESIDE_SHEETS = 8000  # bytes, which is more than play can come to


def checked_state(pairs: "Iterable[Any]", kept: "Kept" = lambda _, value: value) -> "State":
    """From each [key, value]. It must be safe to store, and sound for every screen.

    `kept` gives what the state is to hold of a value, once that has been checked.
    """
    state: State = {}
    size = 0
    for pair in pairs:
        shallow(pair, _DEEPEST)
        key, value = items(pair, 2, 2, "An entry")
        whole(len(state) + 1, 1, _MOST_KEYS, "The number of entries")
        key = text(key, 40, "A key")
        if key[0] in (SHEET, COUNTS, OFF_STAGE) and not (
            key[1:].isdigit() and key[1] != "0" and len(key) <= 10
        ):
            raise Refused("That is not a table")
        if key[0] == OFF_STAGE:
            _check_absent(value)
        elif keys.holds_sheet(key):
            _check_sheet(value)
        else:
            _check_entry(key, value)
            size += len(codec.dumps(pair))
        state[key] = kept(key, value)
    cast, absent = keys.cast(state, SHEET), keys.cast(state, OFF_STAGE)
    if set(cast) & set(absent):
        raise Refused("Nobody can be both on stage and off it")
    whole(len(absent), 0, MOST_OFF_STAGE, "The number off stage")
    whole(len(cast), 0, MOST_CHARACTERS, "The number of characters")
    whole(
        state.get("made", HIGHEST_COUNT), max([1] + cast + absent), HIGHEST_COUNT, "The number made"
    )
    whole(size, 0, _MOST_BESIDE_SHEETS, "The bytes of a table beside its sheets")
    for check, _ in _checks_of(state):
        check.sound(state)
    return state


def mended(damaged: "State") -> "State":
    """What is sound of a table that has missed an event."""

    state, cast = dict(damaged), keys.cast(damaged, SHEET)
    for who in cast:
        state.pop(keys.off_stage(who), None)
    absent = keys.cast(state, OFF_STAGE)
    if cast or absent:
        state["made"] = max([state.get("made", 0)] + cast + absent)
    for who in _likeliest_retired(state, cast)[: max(0, len(cast) - MOST_CHARACTERS)]:
        for key in keys.about(who, state):
            del state[key]
    for who in absent[:-MOST_OFF_STAGE]:
        del state[keys.off_stage(who)]
    for check, held in _checks_of(state):
        try:
            check.sound(state)
        except Refused:
            for key in held:
                del state[key]
    return state


def _likeliest_retired(state: "State", cast: list[int]) -> list[int]:
    """First whoever's name a newer character has, and then mooks, the oldest first."""
    sheet = {who: codec.at_hand(state[keys.sheet(who)])[:2] for who in cast}
    newest = {sheet[who][NAME_AT]: who for who in cast}

    def doubt(who: int) -> tuple[bool, bool, bool, int]:
        kind = sheet[who][KIND_AT]
        return newest[sheet[who][NAME_AT]] == who, kind != "mook", kind == "scoundrel", who

    return sorted(cast, key=doubt)


def _checks_of(state: "State") -> "list[tuple[Check, list[str]]]":
    """Each that applies, with its keys that are there."""
    checks = [Check(("counters",), _check_counters), Check(("players", "lot"), _check_lot)]
    checks += [Check(("private",), _check_private_rolls)]
    checks += games.checks()
    found = [[key for key in state if key.rstrip("0123456789") in each.keys] for each in checks]
    return [(check, held) for check, held in zip(checks, found) if held]


def _check_counters(state: "State") -> None:
    slot = -1
    for stored in items(state["counters"], 1, MOST_COUNTERS, "The counters"):
        counter = Counter(*items(stored, 3, 3, "A counter"))
        slot = whole(counter.slot, slot + 1, MOST_COUNTERS - 1, "A counter's slot")
        text(counter.name, LONGEST_COUNTER, "A counter's name")
        whole(counter.usual, 1, TOP_COUNTER, "A maximum")


def _check_lot(state: "State") -> None:
    from tablecore.common.auction.commands import check_stored

    check_stored(Table(state))


def _check_private_rolls(state: "State") -> None:
    from tablecore.common.rolls import checks

    checks.check(state)


def _check_entry(key: str, value: object) -> None:
    _check_plain(value)
    if key[0] == COUNTS:
        _check_counts(value)
    elif key in ("scene_name", "table_name"):
        text(value, LONGEST_TITLE, "A name")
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
    for count in items(given, size, size, "Counts"):
        whole(count, 0, 9999, "A count")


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
