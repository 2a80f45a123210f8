"""The Host's list of private rolls that can still be shown."""

from handheld.screens import verbs
from handheld.screens.dice import repertoire
from handheld.ui.widgets import menu, notice, pick
from tablecore.common.rolls import private_rolls

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from handheld.ui import Flow, Ui


def run(ui: "Ui") -> "Flow[None]":
    def rows() -> "Sequence[tuple[tuple[int, object], str, str]]":
        """The latest first. A serial is used again, so the answer holds the roll too."""
        found = []
        for serial in reversed(private_rolls.serials(ui.table.state)):
            made = private_rolls.find(ui.table.state, serial)
            name = repertoire.row(made.expression)[0]
            found.append(((serial, made.stored()), name, str(made.total)))
        return found

    chosen = None
    while chosen := (yield from pick(ui, "Not yet shown ", rows, chosen)):
        made = private_rolls.find(ui.table.state, chosen[0])
        outcome = made.outcome()
        words = "%s rolled %s: %s." % (made.expression, outcome.written(), outcome.summary())
        if not (yield from notice(ui, "Only you see this ", words)):
            continue
        is_wanted = yield from menu(ui, "Show it? ", ("Keep it private", "Show it to everyone"))
        if is_wanted and chosen in [row[0] for row in rows()]:
            yield from ui.send(verbs.show_roll, chosen[0])
            return
