"""The screens that every roll shares, whatever the game."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.ui import Flow, Ui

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
