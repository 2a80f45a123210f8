"""The menu behind OK on the home screen: the game's own chores, then those of every table."""

from handheld.network import HOST
from handheld.screens.home import game_of
from handheld.screens.widgets import confirm, later, menu, run_menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui


def run(ui: "Ui") -> "Flow[None]":
    items = []
    if ui.table.cast():
        name = ui.table.character(ui.who).name
        items = game_of(ui).chores(ui)
        items += [("Edit " + name, later("editor", "edit")), ("Retire " + name, _retire)]
        if ui.is_chained() or ui.is_loose():
            seated = ui.settings["claim"] or ui.node.is_host()
            items.insert(len(items) if seated else 0, ("Claim a seat", _claim))
    items += [
        ("New character", later("editor", "create")),
        ("History", later("history", "run")),
        ("Dice…", later("dice.chores", "run")),
        ("Free bid", later("free", "start")),
        ("Table…", later("tables", "run")),
        ("Settings…", later("settings", "run")),
    ]
    yield from run_menu(ui, "Menu ", items)


def _retire(ui: "Ui") -> "Flow[None]":
    text = "%s leaves the table. Undo brings them back." % ui.table.character(ui.who).name
    if (yield from confirm(ui, "Retire ", text, "retire")):
        yield from ui.send("retire", ui.who)


def _claim(ui: "Ui") -> "Flow[None]":
    mine = ui.settings["claim"]
    names = {character.who: character.name for character in ui.table.everyone()}
    names.update({HOST: "The Host", 0: "Nobody"})
    taken = [claim for claim in ui.node.claims() if claim not in (0, mine)]
    free = [who for who in ui.table.cast() + [HOST, 0] if who not in taken]
    start = mine if mine and mine in free else ui.who if ui.who in free else free[0]
    labels = [names[who] for who in free]
    index = yield from menu(ui, "This handheld is ", labels, free.index(start))
    if index is not None:
        ui.settings.save(claim=free[index])
        ui.node.changed()
