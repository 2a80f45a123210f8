"""The Dice menu."""

from handheld.screens import verbs
from handheld.screens.catalog import ANY_DICE, FAIRNESS, ROLL_LIST, SAVED_ROLLS, load
from handheld.screens.dice import roll
from handheld.ui.widgets import menu, notice, pick, pick_screen
from tablecore.common.rolls import private_rolls
from tablecore.dice.sides import USUAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from handheld.ui import Flow, Next, Screen, Task, Ui


def run(ui: "Ui") -> "Flow[Next]":
    items: list[tuple[str, Task]] = [("Any dice", _any_dice), ("Saved and recent", _list)]
    items.append(("Save a roll", SAVED_ROLLS))
    if ui.settings["in_private"] or ui.node.sees_secrets():
        items.append(("In the open" if ui.settings["in_private"] else "In private", _switch))
    if ui.node.sees_secrets() and private_rolls.serials(ui.table.state):
        items.append(("Show a private roll", _show_private))
    items += [("Enter my own " + name, _own(name)) for name in sorted(USUAL)]
    title = "Dice, in private " if ui.settings["in_private"] else "Dice "
    return pick_screen(ui, title, items + [("Fairness", FAIRNESS)])


def _list(ui: "Ui") -> "Flow[None]":
    yield from load(ROLL_LIST)(ui, False)


def _switch(ui: "Ui") -> "Flow[None]":
    ui.settings.save(in_private=not ui.settings["in_private"])
    return _list(ui)


def _own(name: str) -> "Screen":
    def enter(ui: "Ui") -> "Flow[None]":
        yield from roll(ui, (name, None), USUAL[name])

    return enter


def _any_dice(ui: "Ui") -> "Flow[None]":
    yield from load(ANY_DICE)(ui)


def _show_private(ui: "Ui") -> "Flow[None]":
    """The Host's list of private rolls that can still be shown."""

    def rows() -> "Sequence[tuple[tuple[int, object], str, str]]":
        """The latest first. A serial is used again, so the answer holds the roll too."""
        found = []
        for serial in reversed(private_rolls.serials(ui.table.state)):
            made = private_rolls.find(ui.table.state, serial)
            dice, label = made.parts()
            found.append(((serial, made.stored()), label or dice, str(made.total)))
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
