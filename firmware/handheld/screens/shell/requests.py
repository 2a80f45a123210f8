"""The Host allows or refuses what a player's handheld asks to do."""

from handheld.ui.widgets import REACTION_MS, notice
from tablecore.protocol.sender import Sender

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui


def run(ui: "Ui") -> "Flow[None]":
    """The oldest request. It closes if its sender takes it back."""
    request = tag, words = ui.node.requests()[0]
    sender = Sender(tag)
    name = "A laptop" if sender.player is None else "A player"
    if sender.player in ui.table.cast():
        name = ui.table.character(sender.player).name
    ui.drop_input(REACTION_MS)  # a press on its way was meant for the screen before
    asking = notice(ui, ui.fit(name, 90) + " asks ", words, "OK:allow  Back:refuse")
    is_allowed = yield from ui.during(
        lambda: request in ui.node.requests() and ui.node.is_host(), asking
    )
    yield from ui.consult("allow", tag, is_allowed)
    ui.node.settle(tag, is_allowed)
    ui.drop_input()
