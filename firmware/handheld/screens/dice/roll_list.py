"""Every roll that is to hand, as one list."""

from handheld.screens.catalog import ANY_DICE, SAVED_ROLLS, load
from handheld.screens.dice import repertoire, roll
from handheld.ui.inputs import LET_GO, OK, ROLL, TURN
from handheld.ui.widgets import CHOOSING, pick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.dice import Wanted
    from handheld.ui import Flow, T, Ui

_ANY, _SAVE, _PRIVATE, _OPEN = "Any dice…", "Save a roll…", "In private…", "In the open…"


def run(ui: "Ui", is_spun: bool) -> "Flow[bool]":
    """Whether anything was rolled. If it `is_spun`, Roll is down and the knob has just turned."""
    chosen: Wanted | str | None = _start(ui)
    while chosen:
        ui.unread(TURN if is_spun else None)
        hints = "↻  Let go to roll  Back:leave" if is_spun else CHOOSING
        rows = pick(ui, _title(ui), lambda: _rows(ui), chosen, hints)
        chosen, is_spun = (yield from _or_by_roll_key(ui, rows, is_spun)), False
        if isinstance(chosen, tuple):
            return (yield from roll(ui, chosen))
        if chosen == _ANY:
            if (yield from load(ANY_DICE)(ui)):
                return True
        elif chosen == _SAVE:
            yield from load(SAVED_ROLLS)(ui)
        elif chosen:
            ui.settings.save(in_private=chosen == _PRIVATE)
            chosen = _start(ui)
    return False


def _start(ui: "Ui") -> "Wanted":
    return (repertoire.recent(ui) or repertoire.saved(ui, ui.who) or [repertoire.last(ui)])[0]


def _title(ui: "Ui") -> str:
    title = "In private " if ui.settings["in_private"] else "Roll "
    if ui.table.cast() and repertoire.saved(ui, ui.who):
        title += "for %s " % ui.fit(ui.table.character(ui.who).name, 44)
    return title


def _rows(ui: "Ui") -> "list[tuple[Wanted | str, str, str]]":
    """Saved rolls come first, so that each keeps its place."""
    rolls = repertoire.saved(ui, ui.who) + repertoire.recent(ui) + repertoire.plain()
    ways = [_OPEN] if ui.settings["in_private"] else [_PRIVATE] * ui.node.sees_secrets()
    ways += [_SAVE, _ANY]
    rows: list[tuple[Wanted | str, str, str]] = []
    rows += [(each,) + repertoire.row(each[0]) for each in repertoire.distinct(rolls)]
    return rows + [(way, way, "") for way in ways]


def _or_by_roll_key(ui: "Ui", menu: "Flow[T]", is_spun: bool) -> "Flow[T]":
    """Roll chooses as OK does, and so does letting it go after a spin."""
    key = None
    try:
        while True:
            key = yield menu.send(key)
            if key == TURN:
                is_spun = is_spun or ui.is_down(ROLL)
            elif key == ROLL or (key == LET_GO and is_spun):
                key = OK
    except StopIteration as end:
        answer: T = end.value
        return answer
