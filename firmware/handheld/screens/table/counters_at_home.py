"""A table's counters at home, for a game that keeps no count of its own."""

from handheld.screens.catalog import COUNTERS, SHIFT_COUNTER, load
from handheld.ui import lights
from handheld.ui.canvas import RIGHT
from handheld.ui.widgets import COLUMNS
from tablecore.common.counters.counters import Counter, of_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drivers.ring import Colour
    from handheld.ui import Flow, Next, Ui
    from handheld.ui.canvas import Canvas
    from tablecore.characters.character import Character


def headings(ui: "Ui") -> list[str]:
    """A mark says which of several the ring shows."""
    counters, lit = of_table(ui.table), _lit(ui)
    marked = [
        "▶" * (len(counters) > 1 and each.slot == lit.slot) + each.name[0] for each in counters
    ]
    return marked + [""] * (len(COLUMNS) - len(marked))


def row(ui: "Ui", canvas: "Canvas", row: int, character: "Character") -> None:
    for counter, x in zip(of_table(ui.table), COLUMNS):
        canvas.number(row, counter.held(character), x, RIGHT)


def glow(ui: "Ui", character: "Character") -> "list[Colour]":
    counter = _lit(ui)
    held = counter.held(character)
    return lights.gauge(counter.slot, held, held, counter.maximum(character))


def shift(ui: "Ui", column: int) -> "Flow[Next]":
    chosen = of_table(ui.table)[column : column + 1]
    return load(SHIFT_COUNTER)(ui, chosen[0].slot) if chosen else load(COUNTERS)(ui)


def _lit(ui: "Ui") -> "Counter":
    """The one last changed here."""
    counters = of_table(ui.table)
    return ([each for each in counters if each.slot == ui.recalled.counter] + counters)[0]
