"""The Dice menu."""

from handheld.screens.dice import is_hosts_own, roll
from handheld.ui.widgets import pick_screen
from tablecore.common.rolls import private_rolls
from tablecore.dice.throws import USUAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Next, Screen, Ui


def run(ui: "Ui") -> "Flow[Next]":
    items: list[tuple[str, Screen]] = [("Any dice", _any_dice), ("Saved and recent", _list)]
    if ui.who in ui.table.cast():
        items.append(("Save a roll", _saving))
    if ui.settings["in_private"] or is_hosts_own(ui):
        items.append(("In the open" if ui.settings["in_private"] else "In private", _switch))
    if is_hosts_own(ui) and private_rolls.serials(ui.table.state):
        items.append(("Show a private roll", _private))
    items += [("Enter my own " + name, _own(name)) for name in sorted(USUAL)]
    title = "Dice, in private " if ui.settings["in_private"] else "Dice "
    return pick_screen(ui, title, items + [("Fairness", _fairness)])


def _list(ui: "Ui") -> "Flow[None]":
    from handheld.screens.dice import roll_list

    yield from roll_list.run(ui)


def _switch(ui: "Ui") -> "Flow[None]":
    ui.settings.save(in_private=not ui.settings["in_private"])
    return _list(ui)


def _own(name: str) -> "Screen":
    def enter(ui: "Ui") -> "Flow[None]":
        yield from roll(ui, (name, None), USUAL[name])

    return enter


def _any_dice(ui: "Ui") -> "Flow[None]":
    from handheld.screens.dice import any_dice

    yield from any_dice.run(ui)


def _saving(ui: "Ui") -> "Flow[None]":
    from handheld.screens.dice import saving

    return saving.run(ui)


def _private(ui: "Ui") -> "Flow[None]":
    from handheld.screens.dice import private

    return private.browse(ui)


def _fairness(ui: "Ui") -> "Flow[Next]":
    from handheld.screens.dice import fairness

    return fairness.run(ui)
