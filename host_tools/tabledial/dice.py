"""Dice expressions at the desktop: reading them, and describing a roll."""

from tablecore.dice.outcome import Outcome
from tablecore.expression import Expression, Malformed, parse
from tablecore.notation import DROPPED, EXPLODED, SUCCESS
from tabledial.errors import Problem

_LEAD = "Cannot read: "
_MARKS = {"dropped": DROPPED, "exploded": EXPLODED, "successes": SUCCESS}
_CONTEXT = 24  # letters shown on each side of a mistake


def read(text: str) -> Expression:
    """A mistake is a Problem that points at its place."""
    try:
        return parse(text)
    except Malformed as mistake:
        start, end = max(0, mistake.at - _CONTEXT), mistake.at + _CONTEXT
        before = _LEAD + "..." * (start > 0) + text[start : mistake.at]
        line = before + text[mistake.at : end] + "..." * (end < len(text))
        line = "".join(letter if letter.isprintable() else " " for letter in line)
        raise Problem(line, f"{' ' * len(before)}^ {mistake}.") from None


def described(outcome: Outcome) -> dict[str, object]:
    """For JSON. A list of places in `dice` is left out when it is empty."""
    marks = outcome.marks()
    places = {
        name: [place for place, mark in enumerate(marks) if mark & bit]
        for name, bit in (_MARKS.items() if any(marks) else ())
    }
    fields: dict[str, object] = {"total": outcome.total, "dice": outcome.faces()}
    return fields | {name: found for name, found in places.items() if found}
