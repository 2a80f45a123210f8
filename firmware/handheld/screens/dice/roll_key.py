"""The Roll key. A tap repeats the last roll. Held, or with the knob turned, it offers the rest."""

from handheld.screens.catalog import ROLL_LIST, load
from handheld.screens.dice import repertoire, roll
from handheld.ui.inputs import BACK, ROLL, TURN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.dice import Wanted
    from handheld.ui import Flow, Ui

_HELD_MS = 400  # less than any other hold, as loading this screen has taken the rest


def run(ui: "Ui", wanted: "Wanted | None" = None) -> "Flow[None]":
    is_held_at = ui.now() + _HELD_MS
    while ui.is_down(ROLL):
        key = yield from ui.read(until=is_held_at)
        if key == BACK:
            return
        if key == TURN or ui.now() >= is_held_at:
            yield from load(ROLL_LIST)(ui, key == TURN)
            return
    yield from roll(ui, wanted or repertoire.last(ui))
