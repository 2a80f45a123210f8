"""What the home screen shows in BITS."""

from handheld.screens.bits import direction, recalled, ring
from handheld.screens.table import counters_at_home
from handheld.ui import lights
from handheld.ui.canvas import RIGHT
from handheld.ui.widgets import COLUMNS, INDENT
from tablecore.bits.rules import values
from tablecore.bits.trials import Trial

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drivers.ring import Colour
    from handheld.screens.bits import Glance
    from handheld.ui import Flow, Ui
    from handheld.ui.canvas import Canvas
    from tablecore.characters.character import Character

HINTS = "BST:test OK:menu Back:undo"
_BADGE_END = 90


def title(ui: "Ui") -> str:
    return _glance(ui)[0]


def headings(ui: "Ui") -> list[str]:
    return counters_at_home.headings(ui) if "counters" in ui.table.state else ["B", "I", "T"]


def row(ui: "Ui", canvas: "Canvas", row: int, character: "Character") -> None:
    canvas.text(row, character.name, INDENT, room=_BADGE_END - INDENT - 8)
    if character.who in _glance(ui)[1]:
        canvas.text(row, "●", _BADGE_END, RIGHT)
    counters_at_home.row(ui, canvas, row, character)
    for value, x in zip(() if "counters" in ui.table.state else values(character), COLUMNS):
        canvas.number(row, value, x, RIGHT)


def glow(ui: "Ui", character: "Character") -> "list[Colour]":
    """In a trial, the ring tells whose turn it is."""
    if "counters" in ui.table.state and "trial" not in ui.table.state:
        return counters_at_home.glow(ui, character)
    return _glance(ui)[2]


def act(ui: "Ui", humour: int) -> "Flow[None]":
    from handheld.screens.bits import test

    return test.run(ui, humour)


shift = counters_at_home.shift


def _glance(ui: "Ui") -> "Glance":
    """Worked out once for each change of the table, and not for each row or click."""
    if "trial" not in ui.table.state:
        return ui.table.state.get("scene_name", "BITS"), [], lights.DARK
    if recalled(ui).glanced_at != ui.node.revision:
        trial = Trial(ui.table)
        heading = "%s R%d" % (direction(trial.clockwise)[0], trial.round)
        recalled(ui).glance = heading, trial.seats[trial.seat], ring(ui, trial)
        recalled(ui).glanced_at = ui.node.revision
    return recalled(ui).glance
