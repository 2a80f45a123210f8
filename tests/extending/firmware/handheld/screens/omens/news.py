"""What an event of Omens did."""

from handheld.screens.shell.results import is_latest
from handheld.ui.widgets import notice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui
    from tablecore.story import Story

TOASTS: dict[str, str] = {}


def show(ui: "Ui", story: "Story") -> "Flow[None]":
    if is_latest(ui, story):
        reading = notice(ui, "An omen ", story.happening()[0])
        yield from ui.during(lambda: is_latest(ui, story), reading)


def remind(ui: "Ui", story: "Story") -> "Flow[None]":
    yield from ()
