"""Those who are away or retired, and the Host's way to those who are prepared."""

from handheld.screens.characters.absentee import tend
from handheld.ui.widgets import notice, pick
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
        return rows + [(_PREPARED, "The Host's encounters…", "")] * ui.node.is_host()

    who = None
    if not listing():
        yield from notice(ui, "Off stage ", "Nobody is away or retired.")
    while (who := (yield from pick(ui, "Off stage ", listing, who))) is not None:
        if who == _PREPARED:
            return _encounters
        yield from tend(ui, who, "Bring back")
        if who in ui.table.cast():
            break
    return None


def _encounters(ui: "Ui") -> "Flow[None]":
    from handheld.screens.characters import preparing

    return preparing.run(ui)
