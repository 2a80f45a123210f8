"""What an event of Blood, Sweat & Steel did."""

from handheld.screens.shell.results import is_latest, retell
from tablecore.steel.facts import Check, OpposedCheck

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Next, Ui
    from tablecore.story import Telling

TOASTS = {"set_range": "Range set", "move": "Moved"}


def show(ui: "Ui", told: "Telling") -> "Flow[Next]":
    if isinstance(told.facts, (Check, OpposedCheck)) and is_latest(ui, told):
        from handheld.screens.steel import outcome

        return (yield from outcome.show(ui, told.facts, told))
    return None


def remind(ui: "Ui", told: "Telling") -> "Flow[None]":
    if isinstance(told.facts, (Check, OpposedCheck)):
        yield from retell(ui, told)
