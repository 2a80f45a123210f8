"""One character's ranges: setting them, and moving."""

from handheld.screens import verbs
from handheld.ui.canvas import RIGHT
from handheld.ui.inputs import BACK, HUMOUR_KEYS, OK, TURN
from handheld.ui.widgets import INDENT, pick
from tablecore.checks import Refused
from tablecore.steel import ranges
from tablecore.steel.ranges import RANGES
from tablecore.words import titled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui

_MOVE = HUMOUR_KEYS[2]
_COSTS = ("now", "1 step", "2 steps: no act")
_NAME_ROOM = 78


def run(ui: "Ui") -> "Flow[None]":
    """Stays on the list, as laying out a scene takes several ranges."""
    if len(ui.table.cast()) < 2:
        raise Refused("A range takes two characters")
    title = "From %s " % ui.fit(ui.table.character(ui.who).name, _NAME_ROOM)
    other: int | None = None
    while True:
        other = yield from pick_other(ui, ui.who, title, "Everyone", other)
        if other is None or (yield from _place(ui, other)) == _MOVE:
            return


def pick_other(
    ui: "Ui", who: int, title: str, last: str, current: "int | None"
) -> "Flow[int | None]":
    """Someone else, listed with their range, or 0 for the row called `last`."""

    def listing() -> list[tuple[int, str, str]]:
        rows = []
        for each in ui.table.everyone():
            if each.who != who:
                word = RANGES[ranges.between(ui.table, who, each.who)]
                rows.append((each.who, ui.fit(each.name, _NAME_ROOM), titled(word)))
        return rows + [(0, last, "")]

    return pick(ui, title, listing, current or None)


def _place(ui: "Ui", other: int) -> "Flow[str]":
    """Returns the key that ended it."""
    title = "To %s " % (ui.fit(ui.table.character(other).name, 110) if other else "everyone")
    cursor = ranges.between(ui.table, ui.who, other) if other else ranges.NEAR
    key = None
    while True:
        if key != TURN:
            now = ranges.between(ui.table, ui.who, other) if other else cursor
            canvas = ui.page(title, "")
            for step, word in enumerate(RANGES):
                canvas.text(1 + step, titled(word), INDENT)
                if other and abs(step - now) < len(_COSTS):
                    canvas.text(1 + step, _COSTS[abs(step - now)], 129, RIGHT)
            canvas.text(7, "↻ OK:set Back:leave")
            canvas.keep("range")
        can_move = other and 0 < abs(cursor - now) < len(_COSTS)
        canvas.recall("range")
        if can_move:
            canvas.text(7, "T:move", 129, RIGHT)
        canvas.mark(1 + cursor)
        key = yield from ui.read()
        if key == TURN:
            cursor = (cursor + ui.clicks) % len(RANGES)
        elif key == OK:
            others = [other] if other else [each for each in ui.table.cast() if each != ui.who]
            yield from ui.send(verbs.set_range, ui.who, others, RANGES[cursor])
            return key
        elif key == _MOVE and can_move:
            yield from ui.send(verbs.move, ui.who, other, cursor - now)
            return key
        elif key == BACK:
            return key
