"""The screens that every roll shares, whatever the game."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.ui import Flow, Ui
    from tablecore.story import Telling

    Throws = list[tuple[str, list[int]]]  # whose dice, and the sides of each

READY_HINTS = "↻ Roll:roll  hold OK:my dice"


def ask_for(ui: "Ui", command: "list[Any]", own: "Throws | None" = None) -> "Flow[bool]":
    """Have the keeper roll, or enter the player's `own` dice. False if they think better of it."""
    entered = None
    if own:
        from handheld.screens.dice import entry

        entered = yield from entry.enter(ui, own)
        if entered is None:
            return False
    yield from ui.send(*(command + [entered]))
    return True


def again(ui: "Ui", event: "Telling", command: "list[Any]", throws: "Throws") -> None:
    """Once the result's screen is let go. Whoever entered their own dice is asked for the next."""
    own = throws if event["entered"] else None

    def roll(ui: "Ui") -> "Flow[None]":
        yield from ask_for(ui, command, own)

    ui.then = roll
