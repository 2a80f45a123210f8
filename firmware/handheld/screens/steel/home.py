"""What the home screen shows and offers in Blood, Sweat & Steel."""

from handheld import lights
from handheld.canvas import RIGHT, fit, width
from handheld.screens.widgets import INDENT, later
from handheld.ui import HUMOUR_KEYS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from handheld.canvas import Canvas
    from handheld.drivers.ring import Colour
    from handheld.ui import Flow, Ui
    from tablecore.character import Character

HINTS = "B:try S:vs T:range OK:menu"
_LONGEST_TRAIT = 46


def title(ui: "Ui") -> str:
    return "Steel"


def headings(ui: "Ui") -> list[str]:
    return ["", "", "best at"]


def row(ui: "Ui", canvas: "Canvas", row: int, character: "Character") -> None:
    traits, best = character.sheet()["traits"], ""
    if traits:
        name, rung = max(traits, key=lambda trait: trait[1])
        best = "%s %+d" % (fit(name, _LONGEST_TRAIT), rung)
        canvas.text(row, best, 129, RIGHT)
    canvas.text(row, character.name, INDENT, room=124 - INDENT - width(best))


def glow(ui: "Ui", character: "Character") -> "list[Colour]":
    return lights.DARK


def act(ui: "Ui", key: str) -> "Flow[None]":
    if key == HUMOUR_KEYS[2]:
        from handheld.screens.steel import moves

        yield from moves.run(ui)
    else:
        command = yield from _set_up_check(ui, opposed=key == HUMOUR_KEYS[1])
        if command:
            ui.release_screens()  # at a full table, the keeper needs their room
            yield from ui.send(*command)


def chores(ui: "Ui") -> "list[tuple[str, Callable[[Ui], Flow[None]]]]":
    return [("Help", later("steel.rules", "run"))]


def _set_up_check(ui: "Ui", opposed: bool) -> "Flow[list[Any] | None]":
    from handheld.screens.steel import check

    return check.set_up(ui, opposed)
