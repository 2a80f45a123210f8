"""The Dice menu."""

from handheld.screens.dice import ask_for
from handheld.screens.widgets import later, run_menu
from tablecore.throws import USUAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.ui import Flow, Ui


def run(ui: "Ui") -> "Flow[None]":
    items = [
        ("Any dice", later("dice.free", "run")),
        ("Enter my own 2d6", _own("2d6")),
        ("Enter my own 4dF", _own("4dF")),
        ("Fairness", later("dice.fairness", "run")),
    ]
    yield from run_menu(ui, "Dice ", items)


def _own(name: str) -> "Callable[[Ui], Flow[None]]":
    def enter(ui: "Ui") -> "Flow[None]":
        yield from ask_for(ui, ["roll", name], [(name, USUAL[name])])

    return enter
