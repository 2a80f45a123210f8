"""What an event of Blood, Sweat & Steel did."""

from handheld.screens.shell.results import is_latest, retell
from handheld.screens.steel import outcome
from tablecore.steel.facts import Check, OpposedCheck

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Next, Ui
    from tablecore.story import Story

TOASTS = {"set_range": "Range set", "move": "Moved"}


def show(ui: "Ui", story: "Story") -> "Flow[Next]":
    if isinstance(story.facts, (Check, OpposedCheck)) and is_latest(ui, story):
        return (yield from outcome.show(ui, story.facts, story))
    return None


def remind(ui: "Ui", story: "Story") -> "Flow[None]":
    if isinstance(story.facts, (Check, OpposedCheck)):
        yield from retell(ui, story)
