"""The menu behind OK on the home screen: the game's own items, then those of every table."""

from handheld.screens.catalog import (
    AUCTION,
    BRING_ON,
    CLAIM,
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
    if ui.node.is_chained() or ui.is_loose() or not ui.node.sees_secrets():
        seated = ui.settings["claim"] or ui.node.is_host()
        items.insert(len(items) if seated else 0, ("Claim a seat", CLAIM))
    if ui.node.sees_secrets() and has_encounter(ui.table):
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


def _edit(ui: "Ui") -> "Flow[None]":
    return load(EDIT)(ui, ui.who)
