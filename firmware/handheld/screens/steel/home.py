"""What the home screen shows in Blood, Sweat & Steel."""

from handheld.screens.table import counters_at_home
from handheld.ui import lights
from handheld.ui.canvas import RIGHT, fit, width
from handheld.ui.widgets import INDENT
from tablecore.steel.rules import own_traits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drivers.ring import Colour
    from handheld.ui import Flow, Ui
    from handheld.ui.canvas import Canvas
    from tablecore.characters.character import Character

HINTS = "B:try S:vs T:range OK:menu"
_OPPOSED, _RANGES = 1, 2  # of the Humour keys
_LONGEST_TRAIT = 46
_COUNTERS_AT = 88


def title(ui: "Ui") -> str:
    return str(ui.table.state.get("scene_name", "Steel"))


def headings(ui: "Ui") -> list[str]:
    return counters_at_home.headings(ui) if "counters" in ui.table.state else ["", "", "best at"]


def row(ui: "Ui", canvas: "Canvas", row: int, character: "Character") -> None:
    if "counters" in ui.table.state:
        counters_at_home.row(ui, canvas, row, character)
        canvas.text(row, character.name, INDENT, room=_COUNTERS_AT - INDENT)
        return
    traits, best = own_traits(character), ""
    if traits:
        name, rung = max(traits, key=lambda trait: trait[1])
        best = "%s %+d" % (fit(name, _LONGEST_TRAIT), rung)
        canvas.text(row, best, 129, RIGHT)
    canvas.text(row, character.name, INDENT, room=124 - INDENT - width(best))


def glow(ui: "Ui", character: "Character") -> "list[Colour]":
    return counters_at_home.glow(ui, character) if "counters" in ui.table.state else lights.DARK


def act(ui: "Ui", humour: int) -> "Flow[None]":
    if humour == _RANGES:
        from handheld.screens.steel import moves

        return moves.run(ui)
    from handheld.screens.steel import check

    return check.run(ui, opposed=humour == _OPPOSED)


shift = counters_at_home.shift
