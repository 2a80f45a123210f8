"""The menu behind OK on the home screen: the game's own items, then those of every table."""

from handheld.network import HOST
from handheld.screens.catalog import (
    AUCTION,
    BRING_ON,
    COUNTERS,
    CREATE,
    DICE,
    EDIT,
    END_SCENE,
    FREE_BID,
    HISTORY,
    OFF_STAGE,
    RETIRE,
    SEND_OFF,
    SETTINGS,
    TABLES,
    load,
)
from handheld.screens.shell import games
from handheld.ui.widgets import pick
from tablecore.offstage import has_encounter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Next, Task, Ui


def run(ui: "Ui") -> "Flow[Next]":
    return pick(ui, "Menu ", lambda: [(screen, label, "") for label, screen in _items(ui)])


def _items(ui: "Ui") -> "list[tuple[str, Task]]":
    items: list[tuple[str, Task]] = []
    if ui.who in ui.table.cast():
        name = ui.table.character(ui.who).name
        items = games.menu(ui.table.game()).items(ui)
        items += [("End scene", END_SCENE), ("Edit " + name, _edit)]
        items += [("Send off " + name, SEND_OFF), ("Retire " + name, RETIRE)]
        if ui.node.is_chained() or ui.is_loose():
            seated = ui.settings["claim"] or ui.node.is_host()
            items.insert(len(items) if seated else 0, ("Claim a seat", _claim))
    if ui.node.is_host() and has_encounter(ui.table):
        items.insert(0, ("Bring on…", BRING_ON))
    items += [
        ("New character", CREATE),
        ("Off stage…", OFF_STAGE),
        ("History", HISTORY),
        ("Dice…", DICE),
        ("Counters…", COUNTERS),
        ("Free bid", FREE_BID),
        ("Auction", AUCTION),
        ("Table…", TABLES),
        ("Settings…", SETTINGS),
    ]
    return items


def _claim(ui: "Ui") -> "Flow[None]":
    def free() -> list[tuple[int, str, str]]:
        taken = [claim for claim in ui.node.claims() if claim not in (0, mine)]
        rows = [(character.who, character.name, "") for character in ui.table.everyone()]
        rows += [(HOST, "The Host", ""), (0, "Nobody", "")]
        return [row for row in rows if row[0] not in taken]

    mine = ui.settings["claim"]
    who = yield from pick(ui, "This handheld is ", free, mine or ui.who)
    if who is not None and who != mine:
        if "lock" in ui.table.state:
            yield from ui.consult("claim", who)
        ui.node.claim(who)


def _edit(ui: "Ui") -> "Flow[None]":
    return load(EDIT)(ui, ui.who)
