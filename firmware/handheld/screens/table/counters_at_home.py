"""A table's counters at home, for a game that keeps no count of its own."""

from handheld.ui import lights
from handheld.ui.canvas import RIGHT
from handheld.ui.widgets import COLUMNS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drivers.ring import Colour
    from handheld.ui import Flow, Next, Ui
    from handheld.ui.canvas import Canvas
    from tablecore.characters.character import Character
    from tablecore.common.counters.counters import Counter


def shown(ui: "Ui") -> "list[Counter]":
    """Read once for each change of them, and not for each row or click."""
    stored = ui.table.state.get("counters")
    if stored and ui.memory.get("counters", [None])[0] is not stored:
        from tablecore.common.counters import counters

        ui.memory["counters"] = stored, counters.of_table(ui.table)
    known: list[Counter] = ui.memory["counters"][1] if stored else []
    return known


def headings(ui: "Ui") -> list[str]:
    """A mark says which of several the ring shows."""
    counters, lit = shown(ui), _lit(ui)
    marked = ["▶" * (len(counters) > 1 and each is lit) + each.name[0] for each in counters]
    return marked + [""] * (len(COLUMNS) - len(marked))


def row(ui: "Ui", canvas: "Canvas", row: int, character: "Character") -> None:
    for counter, x in zip(shown(ui), COLUMNS):
        canvas.number(row, counter.held(character), x, RIGHT)


def glow(ui: "Ui", character: "Character") -> "list[Colour]":
    counter = _lit(ui)
    held = counter.held(character)
    return lights.gauge(counter.slot, held, held, counter.maximum(character))


def shift(ui: "Ui", column: int) -> "Flow[Next]":
    from handheld.screens.table import counters

    chosen = shown(ui)[column : column + 1]
    return counters.shift(ui, chosen[0].slot) if chosen else counters.run(ui)


def _lit(ui: "Ui") -> "Counter":
    """The one last changed here."""
    counters = shown(ui)
    return ([each for each in counters if each.slot == ui.memory.get("counter")] + counters)[0]
