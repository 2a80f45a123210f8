"""The screens that every roll shares, whatever the game."""

from handheld.screens import verbs
from handheld.screens.catalog import ENTER_DICE, load
from tablecore.checks import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.ui import Flow, Ui

    Send = Callable[[list[int] | None], Flow[None]]  # the command, given any dice that were entered
    Throws = list[tuple[str, list[int]]]  # whose dice, and the sides of each
    Wanted = tuple[str, int | None]  # an expression, and whose saved roll it is

READY_HINTS = "↻ Roll:roll  hold OK:my dice"


def ask_for(ui: "Ui", command: "Send", own: "Throws | None") -> "Flow[bool]":
    """Roll, or take the player's `own` dice if any. False if they think better of it."""
    entered = None
    if own:
        entered = yield from load(ENTER_DICE)(ui, own)
        if entered is None:
            return False
    yield from command(entered)
    return True


def roll(ui: "Ui", wanted: "Wanted", own: "list[int] | None" = None) -> "Flow[bool]":
    """A plain roll. `own` has the sides of each die, if the player throws them."""
    return ask_for(ui, lambda dice: send(ui, wanted, dice), [(wanted[0], own)] if own else None)


def send(ui: "Ui", wanted: "Wanted", entered: "list[int] | None") -> "Flow[None]":
    """What was meant to be private is never rolled in the open unawares."""
    is_private = ui.settings["in_private"]
    if is_private and not ui.node.sees_secrets():
        ui.settings.save(in_private=False)
        raise Refused("Only the Host rolls in private. Your next roll will be in the open")
    return ui.send(verbs.private_roll if is_private else verbs.roll, wanted[0], entered, wanted[1])
