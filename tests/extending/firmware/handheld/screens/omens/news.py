"""What an event of Omens did."""

from handheld.screens.shell.results import is_latest
from handheld.ui.widgets import notice
from tablecore.story import own_sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui
    from tablecore.story import Telling

TOASTS: dict[str, str] = {}


def show(ui: "Ui", told: "Telling") -> "Flow[None]":
    if is_latest(ui, told):
        reading = notice(ui, "An omen ", own_sentences(told)[0])
        yield from ui.during(lambda: is_latest(ui, told), reading)


def remind(ui: "Ui", told: "Telling") -> "Flow[None]":
    yield from ()
