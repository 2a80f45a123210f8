"""The screens that every roll shares, whatever the game."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.ui import Flow, Ui
    from tablecore.story import Telling

    Throws = list[tuple[str, list[int]]]  # whose dice, and the sides of each

READY_HINTS = "↻ Roll:roll  hold OK:my dice"


def with_dice(ui: "Ui", command: "list[Any]", own: "Throws | None") -> "Flow[list[Any] | None]":
    """The command, ending in the player's `own` dice if any. None if they think better of it."""
    if not own:
        return command
    from handheld.screens.dice import entry

    entered = yield from entry.enter(ui, own)
    return None if entered is None else command + [entered]


def ask_for(ui: "Ui", command: "list[Any]", own: "Throws | None" = None) -> "Flow[bool]":
    """Whether the roll was made."""
    complete = yield from with_dice(ui, command, own)
    if complete:
        yield from ui.send(*complete)
    return bool(complete)


def again(ui: "Ui", event: "Telling", command: "list[Any]", throws: "Throws") -> None:
    """Once the result's screen is let go. Whoever entered their own dice is asked for the next."""
    own = throws if event["entered"] else None

    def roll(ui: "Ui") -> "Flow[None]":
        yield from ask_for(ui, command, own)

    ui.then = roll
