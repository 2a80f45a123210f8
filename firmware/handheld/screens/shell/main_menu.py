"""The menu behind OK on the home screen: the game's own items, then those of every table."""

from handheld.network import HOST
from handheld.screens.shell import games
from handheld.ui.widgets import pick
from tablecore.offstage import has_encounter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Next, Screen, Ui


def run(ui: "Ui") -> "Flow[Next]":
    return pick(ui, "Menu ", lambda: [(screen, label, "") for label, screen in _items(ui)])


def _items(ui: "Ui") -> "list[tuple[str, Screen]]":
    items: list[tuple[str, Screen]] = []
    if ui.who in ui.table.cast():
        name = ui.table.character(ui.who).name
        items = games.menu(ui.table.game()).items(ui)
        items += [("End scene", _end_scene), ("Edit " + name, _edit)]
        items += [("Send off " + name, _send_off), ("Retire " + name, _retire)]
        if ui.node.is_chained() or ui.is_loose():
            seated = ui.settings["claim"] or ui.node.is_host()
            items.insert(len(items) if seated else 0, ("Claim a seat", _claim))
    if ui.node.is_host() and has_encounter(ui.table):
        items.insert(0, ("Bring on…", _bring_on))
    items += [
        ("New character", _create),
        ("Off stage…", _off_stage),
        ("History", _history),
        ("Dice…", _dice),
        ("Counters…", _counters),
        ("Free bid", _free_bid),
        ("Auction", _auction),
        ("Table…", _tables),
        ("Settings…", _settings),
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
    from handheld.screens.characters import editor

    return editor.edit(ui, ui.who)


def _create(ui: "Ui") -> "Flow[None]":
    from handheld.screens.characters import editor

    return editor.create(ui)


def _end_scene(ui: "Ui") -> "Flow[None]":
    from handheld.screens.characters import leave_scene

    return leave_scene.end_scene(ui)


def _send_off(ui: "Ui") -> "Flow[None]":
    from handheld.screens.characters import leave_scene

    return leave_scene.send_off(ui)


def _retire(ui: "Ui") -> "Flow[None]":
    from handheld.screens.characters import leave_scene

    return leave_scene.retire(ui)


def _bring_on(ui: "Ui") -> "Flow[None]":
    from handheld.screens.characters import encounters

    return encounters.bring_on(ui)


def _off_stage(ui: "Ui") -> "Flow[Next]":
    from handheld.screens.characters import off_stage

    return off_stage.run(ui)


def _history(ui: "Ui") -> "Flow[None]":
    from handheld.screens.shell import history

    return history.run(ui)


def _dice(ui: "Ui") -> "Flow[Next]":
    from handheld.screens.dice import menu as dice_menu

    return dice_menu.run(ui)


def _free_bid(ui: "Ui") -> "Flow[None]":
    from handheld.screens.bidding import auction

    return auction.free_bid(ui)


def _auction(ui: "Ui") -> "Flow[None]":
    from handheld.screens.bidding import auction

    return auction.auction(ui)


def _counters(ui: "Ui") -> "Flow[Next]":
    from handheld.screens.table import counters

    return counters.run(ui)


def _tables(ui: "Ui") -> "Flow[Next]":
    from handheld.screens.table import tables

    return tables.run(ui)


def _settings(ui: "Ui") -> "Flow[None]":
    from handheld.screens.device import settings

    return settings.run(ui)
