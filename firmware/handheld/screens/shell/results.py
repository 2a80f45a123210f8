"""What every screen that shows an event's result has in common."""

from handheld.ui.widgets import REACTION_MS, notice
from tablecore.protocol.sender import Sender

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui
    from tablecore.story import Story

LAST_TIME = "Last time.  OK:go on"  # the hints of a result that is shown again at power-on


def is_latest(ui: "Ui", story: "Story") -> bool:
    """A result stays up until a key is pressed, or until play moves on elsewhere."""
    return ui.table.count == story.event.number >= ui.node.cue.event


def is_last_play(ui: "Ui", story: "Story") -> bool:
    """As `is_latest`, for what is shown again at power-on, which no note puts out of date."""
    if is_latest(ui, story):
        return True
    event = ui.last_play()
    return event is not None and event.number == story.event.number


def retell(ui: "Ui", story: "Story") -> "Flow[None]":
    """A roll that a power cut may have hidden, in words, so that nobody takes it for a new one."""
    if is_last_play(ui, story):
        words = notice(ui, "Last time ", " ".join(story.happening())[:400])
        yield from ui.during(lambda: is_last_play(ui, story), words)


def is_ours(ui: "Ui", tag: str) -> bool:
    """Whether a command came from this handheld. The desktop's count as the Host's."""
    sender = Sender(tag)
    return sender.name == ui.node.unit if sender.is_handheld() else ui.node.is_host()


def give_way(ui: "Ui") -> None:
    """If somebody else's play has changed the screen, a press meant for the old one is due."""
    if ui.table.tags and Sender(ui.table.tags[-1]).name != ui.node.unit:
        ui.drop_input(REACTION_MS)
