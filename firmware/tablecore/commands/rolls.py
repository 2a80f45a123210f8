"""Plain rolls."""

from tablecore.checks import one_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tablecore.draft import Draft


def roll(draft: "Draft", expression: object) -> "list[Any]":
    fudge = one_of(expression, ("2d6", "4dF"), "The dice") == "4dF"
    dice = draft.dice.fudge(4) if fudge else draft.dice.roll(2, 6)
    return [expression, dice, sum(dice), False]
