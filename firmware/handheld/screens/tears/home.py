"""What the home screen shows in Blood, Sweat & Tears."""

from handheld.screens.tears import badges, recalled
from handheld.ui import lights
from handheld.ui.canvas import RIGHT, width
from handheld.ui.widgets import COLUMNS, FOURTH_COLUMN, INDENT
from tablecore.common.counters.counters import Counter, of_table
from tablecore.tears.combatant import Combatant
from tablecore.words import worded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drivers.ring import Colour
    from handheld.ui import Flow, Next, Ui
    from handheld.ui.canvas import Canvas

HINTS = "BST:act  OK:menu  Back:undo"
_BADGES_END = 88
_COUNTER_ROOM = 14


def title(ui: "Ui") -> str:
    state = ui.table.state
    if "calm" in state and "scene" not in state and "scene_name" not in state:
        return "No fight"
    title = worded(state["scene"]) if "scene" in state else str(state.get("scene_name", "Party"))
    return "Calm: " + title if "calm" in state else title


def headings(ui: "Ui") -> list[str]:
    """A mark says which Humour the ring shows. Before them is room for the first counter."""
    counter = _first_counter(ui)
    marked = ["▶" * (humour == recalled(ui).humour) + "BST"[humour] for humour in range(3)]
    return [counter.name[0]] + marked if counter else marked


def row(ui: "Ui", canvas: "Canvas", row: int, character: Combatant) -> None:
    marks, end = badges(character), _BADGES_END
    if counter := _first_counter(ui):
        canvas.number(row, counter.held(character), FOURTH_COLUMN, RIGHT)
        end -= _COUNTER_ROOM
    canvas.text(row, character.name, INDENT, room=end - INDENT - width(marks) - 2)
    if marks:
        canvas.text(row, marks, end, RIGHT)
    for held, x in zip(character.humours, COLUMNS):
        canvas.number(row, held, x, RIGHT)


def glow(ui: "Ui", character: Combatant) -> "list[Colour]":
    humour = recalled(ui).humour
    return lights.chips(humour, character.humours[humour])


def act(ui: "Ui", humour: int) -> "Flow[Next]":
    from handheld.screens.tears import act

    return act.run(ui, Combatant.at(ui.table, ui.who), humour)


def shift(ui: "Ui", column: int) -> "Flow[None]":
    from handheld.screens.tears import shift

    return shift.run(ui, column)


def _first_counter(ui: "Ui") -> "Counter | None":
    return of_table(ui.table)[0] if "counters" in ui.table.state else None
