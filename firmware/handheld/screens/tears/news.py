"""What an event of Blood, Sweat & Tears did, and then its Consequences."""

from handheld.screens.catalog import UNDO
from handheld.screens.shell.results import is_last_play, is_latest
from handheld.screens.tears import alarms
from handheld.ui.inputs import BACK
from tablecore.tears.facts import Loose, Recover, Reveal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Next, Ui
    from tablecore.story import Story

TOASTS = {
    "recover": "Recovered",
    "unopposed": "Paid",
    "group": "Paid",
    "lose": "Lost",
    "gain": "Gained",
    "concede": "The bid is back",
    "correct": "Corrected",
    "band": "Banded together",
}


def show(ui: "Ui", story: "Story") -> "Flow[Next]":
    facts, key, after = story.facts, None, None
    if isinstance(facts, Recover) and not story.event.changes:
        ui.recalled.toast = "Nothing to recover"
    elif isinstance(facts, Reveal) and is_latest(ui, story):
        from handheld.screens.tears import reveal

        key = yield from reveal.show(ui, facts, story)
        if key == BACK:
            return UNDO
    elif isinstance(facts, Loose) and is_latest(ui, story):
        from handheld.screens.tears import loose

        after = yield from loose.show(ui, facts, story)
        if loose.may_be_refunded(ui, facts):
            return after  # which sounds the alarms once it knows
    if ui.table.undoable >= story.event.number:  # or it has been undone
        has_sounded = yield from alarms.sound(ui, "Consequence ", story, is_latest(ui, story))
        if not has_sounded:
            ui.unread(key)
    return after


def remind(ui: "Ui", story: "Story") -> "Flow[None]":
    facts, is_shown = story.facts, is_last_play(ui, story)
    if isinstance(facts, Loose) and is_shown:
        from handheld.screens.tears import loose

        return (yield from loose.remind(ui, facts, story))
    if isinstance(facts, Reveal) and is_shown:
        from handheld.screens.tears import reveal

        yield from reveal.remind(ui, facts, story)
    yield from alarms.sound(ui, "Last time ", story, is_shown and is_last_play(ui, story))
