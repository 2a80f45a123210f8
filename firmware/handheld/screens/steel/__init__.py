"""The screens of Blood, Sweat & Steel."""

from handheld.ui.canvas import width

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.ui import Ui


def reasons(penalties: "list[list[Any]]") -> str:
    """Such as "-1 moved  -2 Very Far"."""
    return "  ".join("%d %s" % (amount, reason) for amount, reason in penalties)


def heading(ui: "Ui", first: str, joint: str, second: str, corner: str) -> str:
    """A title of two names. Each may take half of the room, and what the other leaves."""
    room = 122 - 5 * len(corner) - width(joint)
    first = ui.fit(first, max(room // 2, room - width(second)))
    return first + joint + ui.fit(second, room - width(first)) + " "
