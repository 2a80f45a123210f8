"""Whether a table's entries fit together, for a restore and after damage.

The largest table leaves little room for code, so a check imports its own when it is needed.
"""

from tablecore import games, keys
from tablecore.characters.party import (
    KIND_AT,
    MOST_CHARACTERS,
    MOST_COUNTERS,
    MOST_OFF_STAGE,
    MOST_PLACES,
    NAME_AT,
    TOP_COUNTER,
)
from tablecore.checks import Refused, items, text, whole
from tablecore.common.counters.counters import LONGEST_COUNTER, Counter
from tablecore.game import HIGHEST_COUNT, Check
from tablecore.keys import OFF_STAGE, SHEET
from tablecore.protocol import codec
from tablecore.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.game import State


def check_together(state: "State") -> None:
    cast, absent = keys.cast(state, SHEET), keys.cast(state, OFF_STAGE)
    if any(who in absent for who in cast):
        raise Refused("Nobody can be both on stage and off it")
    whole(len(absent), 0, MOST_OFF_STAGE, "The number off stage")
    whole(len(cast), 0, MOST_CHARACTERS, "The number of characters")
    newest = max([1] + cast + absent)
    whole(state.get("made", HIGHEST_COUNT), newest, HIGHEST_COUNT, "The number made")
    for check, _ in _checks_of(state):
        check.sound(state)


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
    checks = [
        Check(("counters",), _check_counters),
        Check(("players", "lot", "last_auction"), _check_lot),
    ]
    checks += [Check(("private",), _check_private_rolls), Check((keys.PLACES,), _check_places)]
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


def _check_places(state: "State") -> None:
    for who in items(state[keys.PLACES], 1, MOST_PLACES, "The places kept"):
        if type(who) is not int or keys.off_stage(who) not in state:
            raise Refused("A place is kept only for someone who is off stage")


def _check_lot(state: "State") -> None:
    from tablecore.common.auction.commands import check_stored

    check_stored(Table(state))


def _check_private_rolls(state: "State") -> None:
    from tablecore.common.rolls import checks

    checks.check(state)
