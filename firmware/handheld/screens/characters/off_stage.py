"""Those who are away or retired, and the Host's way to those who are prepared."""

from handheld.screens import verbs
from handheld.screens.catalog import EDIT, PREPARE, load
from handheld.ui.widgets import confirm, menu, notice, pick
from tablecore import offstage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Next, Ui

_PREPARED = 0  # in place of a character's number


def run(ui: "Ui") -> "Flow[Next]":
    def listing() -> list[tuple[int, str, str]]:
        everyone = offstage.everyone(ui.table)
        rows = [(who, each.name(), each.why) for who, each in everyone if not each.encounter]
        rows.sort(key=lambda row: (row[2], row[0]))
        return rows + [(_PREPARED, "The Host's encounters…", "")] * ui.node.sees_secrets()

    who = None
    if not listing():
        yield from notice(ui, "Off stage ", "Nobody is away or retired.")
    while (who := (yield from pick(ui, "Off stage ", listing, who))) is not None:
        if who == _PREPARED:
            return PREPARE
        yield from tend(ui, who, "Bring back")
        if who in ui.table.cast():
            break
    return None


def tend(ui: "Ui", who: int, entrance: str) -> "Flow[None]":
    """`entrance` is the label for bringing them on."""
    name = offstage.find(ui.table, who).name()
    chosen = yield from menu(ui, name + " ", (entrance, "Edit the sheet", "Discard"))
    if chosen == 0:
        ui.point_at(who)  # first, as the screen may be let go to make room for the event
        yield from ui.send(verbs.bring_back, who)
    elif chosen == 1:
        yield from load(EDIT)(ui, who)
    elif chosen == 2:
        yield from discard(ui, name, [who])


def discard(ui: "Ui", name: str, cast: list[int]) -> "Flow[None]":
    if (yield from confirm(ui, "Discard ", name + " goes for good, but for undo.", "discard")):
        yield from ui.send(verbs.discard, cast)
