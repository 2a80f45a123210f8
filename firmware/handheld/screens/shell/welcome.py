"""An empty table."""

from handheld.screens import verbs
from handheld.screens.catalog import CREATE, ROLL_LIST, load
from handheld.ui import font
from handheld.ui.inputs import OK, TURN
from handheld.ui.widgets import INDENT
from tablecore.characters.ready_made import PARTY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.ui import Flow, Ui

_CHOICES = ("Use a ready-made party", "Make my own character", "Just dice", "Menu")


def run(ui: "Ui", has_news: "Callable[[], bool]") -> "Flow[str | None]":
    """Returns a key for the home screen to act on, if it has not dealt with it."""
    if ui.settings["just_dice"] == ui.node.shelf.journal.id:
        yield from ui.during(lambda: not has_news(), _just_dice(ui))
        return None
    cursor = 0
    while not has_news():
        canvas = ui.page("", "↻  OK:choose  Roll:dice")
        canvas.sprite(1, font.double("Tabledial"))
        for row, choice in enumerate(_CHOICES, 3):
            canvas.text(row, choice, INDENT)
        canvas.mark(3 + cursor)
        key = yield from ui.read(resting=True)
        if key == TURN:
            cursor = (cursor + ui.clicks) % len(_CHOICES)
        elif key == OK and cursor == 2:
            ui.settings.save(just_dice=ui.node.shelf.journal.id)
            break
        elif key == OK and cursor < 2:
            yield from load(CREATE)(ui) if cursor else _ready_made(ui)
            break
        elif key:
            return key
    return None


def _just_dice(ui: "Ui") -> "Flow[None]":
    """The list of rolls stands in for home, until Back is pressed on it."""
    if not (yield from load(ROLL_LIST)(ui, False)):
        ui.settings.save(just_dice="")


def _ready_made(ui: "Ui") -> "Flow[None]":
    yield from ui.send(verbs.roster, PARTY)
