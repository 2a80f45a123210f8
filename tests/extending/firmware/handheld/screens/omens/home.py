"""What the home screen shows in Omens."""

from handheld.screens import verbs
from handheld.screens.table import counters_at_home
from handheld.ui import lights
from handheld.ui.canvas import RIGHT
from handheld.ui.widgets import COLUMNS, INDENT
from tablecore.omens.fields import LUCK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drivers.ring import Colour
    from handheld.ui import Flow, Ui
    from handheld.ui.canvas import Canvas
    from tablecore.characters.character import Character

HINTS = "B/S/T:omen  OK:menu"


def title(ui: "Ui") -> str:
    return "Omens"


def headings(ui: "Ui") -> list[str]:
    return ["", "", "Luck"]


def row(ui: "Ui", canvas: "Canvas", row: int, character: "Character") -> None:
    canvas.text(row, character.name, INDENT, room=100)
    canvas.text(row, str(character.stored(LUCK)), COLUMNS[2], RIGHT)


def glow(ui: "Ui", character: "Character") -> "list[Colour]":
    return lights.arc(character.stored(LUCK), lights.GREEN)


def act(ui: "Ui", humour: int) -> "Flow[None]":
    return ui.send(verbs.omen, ui.who)


shift = counters_at_home.shift
