"""What the home screen shows and offers in Blood, Sweat & Tears."""

from handheld import lights
from handheld.canvas import RIGHT, width
from handheld.screens.home import COLUMNS
from handheld.screens.widgets import INDENT, later, word
from handheld.ui import HUMOUR_KEYS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.canvas import Canvas
    from handheld.drivers.ring import Colour
    from handheld.ui import Flow, Ui
    from tablecore.character import Character

HINTS = "BST:act  OK:menu  Back:undo"
_BADGES_END = 88


def title(ui: "Ui") -> str:
    return word(ui.table.state.get("scene") or "party")


def headings(ui: "Ui") -> list[str]:
    """A mark says which Humour the ring shows."""
    return ["▶" * (humour == ui.humour) + "BST"[humour] for humour in range(3)]


def badges(character: "Character") -> str:
    wounds = "†" * character.wounds if character.wounds < 3 else "%d†" % character.wounds
    marks = "⌛" * character.slowed + ("☠" if character.is_out() else wounds)
    return marks + "⚙" if character.temperament else marks


def row(ui: "Ui", canvas: "Canvas", row: int, character: "Character") -> None:
    marks = badges(character)
    canvas.text(row, character.name, INDENT, room=_BADGES_END - INDENT - width(marks) - 2)
    if marks:
        canvas.text(row, marks, _BADGES_END, RIGHT)
    for held, x in zip(character.humours, COLUMNS):
        canvas.number(row, held, x, RIGHT)


def glow(ui: "Ui", character: "Character") -> "list[Colour]":
    return lights.chips(ui.humour, character.humours[ui.humour])


def act(ui: "Ui", key: str) -> "Flow[None]":
    from handheld.screens.tears import act

    ui.humour = HUMOUR_KEYS.index(key)
    return act.run(ui, ui.table.character(ui.who), ui.humour)


def chores(ui: "Ui") -> "list[tuple[str, Callable[[Ui], Flow[None]]]]":
    return [
        ("Add mooks", later("tears.mooks", "run")),
        ("Set the scene", later("tears.chores", "set_scene")),
        ("Party recovery", later("tears.chores", "recover_party")),
        ("End scene", later("tears.chores", "end_scene")),
        ("Correct " + ui.table.character(ui.who).name, later("tears.chores", "correct")),
        ("Help", later("tears.rules", "overview")),
    ]
