"""The range of each pair of characters.

A pair's range is kept by its newer character: "range@7" holding "1E 4F" puts 7 Engaged with 1 and
Far from 4. Near is not stored. Numbers are never reused, so a retired one is merely passed over.
"""

from tablecore import keys
from tablecore.checks import Refused
from tablecore.steel.game import LETTERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.table import Table

RANGES = ("engaged", "near", "close", "far", "very_far")
NEAR = 1


def between(table: "Table", one: int, other: int) -> int:
    """An index into RANGES."""
    return _kept(table, max(one, other)).get(min(one, other), NEAR)


def of_table(table: "Table") -> dict[tuple[int, int], str]:
    """Every pair's range, by (older, newer)."""
    cast, found = table.cast(), {}
    for place, newer in enumerate(cast):
        kept = _kept(table, newer)
        for older in cast[:place]:
            found[older, newer] = RANGES[kept.get(older, NEAR)]
    return found


def put(table: "Table", one: int, other: int, step: int) -> None:
    newer = max(one, other)
    kept = _kept(table, newer)
    kept[min(one, other)] = step
    away = table.state.get(keys.PLACES, ())
    entries = [
        "%d%s" % (older, LETTERS[kept[older]])
        for older in sorted(kept)
        if kept[older] != NEAR and (keys.sheet(older) in table.state or older in away)
    ]
    table.set(keys.named("range", newer), " ".join(entries) or None)


def moved(before: int, steps: int) -> int:
    """Negative steps go toward Engaged."""
    if not 0 <= before + steps < len(RANGES):
        raise Refused("Nothing lies beyond Very Far" if steps > 0 else "Engaged is the nearest")
    return before + steps


def _kept(table: "Table", newer: int) -> dict[int, int]:
    entries = table.state.get(keys.named("range", newer), "").split()
    return {int(entry[:-1]): LETTERS.index(entry[-1]) for entry in entries}
