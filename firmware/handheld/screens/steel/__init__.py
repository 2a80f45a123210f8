"""The screens of Blood, Sweat & Steel."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def reasons(penalties: "list[list[Any]]") -> str:
    """Such as "-1 moved  -2 Very Far"."""
    return "  ".join("%d %s" % (amount, reason) for amount, reason in penalties)
