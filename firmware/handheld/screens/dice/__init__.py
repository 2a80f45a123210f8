"""The screens that every roll shares, whatever the game."""

from tablecore.characters.party import HOST
from tablecore.checks import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.screens.dice.entry import Throws
    from handheld.ui import Flow, Ui

    Send = Callable[[list[int] | None], Flow[None]]  # the command, given any dice that were entered
    Wanted = tuple[str, int | None]  # an expression, and whose saved roll it is

READY_HINTS = "↻ Roll:roll  hold OK:my dice"


def ask_for(ui: "Ui", command: "Send", own: "Throws | None") -> "Flow[bool]":
    """Roll, or take the player's `own` dice if any. False if they think better of it."""
    entered = None
    if own:
        from handheld.screens.dice import entry
        from handheld.ui import work

        entered = yield from work.kept(ui, entry.enter(ui, own))
        if entered is None:
            return False
    yield from command(entered)
    return True


def roll(ui: "Ui", wanted: "Wanted", own: "list[int] | None" = None) -> "Flow[bool]":
    """A plain roll. `own` has the sides of each die, if the player throws them."""
    return ask_for(ui, lambda dice: send(ui, wanted, dice), [(wanted[0], own)] if own else None)


def send(ui: "Ui", wanted: "Wanted", entered: "list[int] | None") -> "Flow[None]":
    """What was meant to be private is never rolled in the open unawares."""
    from tablecore.common.rolls import commands as rolls  # only now, as a result leaves little heap

    is_private = ui.settings["in_private"]
    if is_private and not is_hosts_own(ui):
        ui.settings.save(in_private=False)
        raise Refused("Only the Host rolls in private. Your next roll will be in the open")
    return ui.send(rolls.private_roll if is_private else rolls.roll, wanted[0], entered, wanted[1])


def is_hosts_own(ui: "Ui") -> bool:
    """A player's handheld stands in for the Host's while that is away, but sees no secret."""
    return ui.node.is_host() and ui.settings["claim"] in (0, HOST)
