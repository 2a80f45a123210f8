"""Dice expressions at the desktop: reading them, and their exact odds."""

from tablecore.expression import Expression, Malformed, parse
from tablecore.odds import ways
from tablecore.throws import limits
from tabledial.errors import Problem

_LEAD = "Cannot read: "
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


def ways_of(expression: Expression) -> dict[int, int]:
    """How many throws give each total, the lowest first."""
    # A die taken away has the same shape as one added. It only moves the lowest total.
    lowest, faces = expression.bonus, []
    for count, sides in expression.terms:
        low, high = limits(sides)
        lowest += count * (low if count > 0 else high)
        faces += [high - low + 1] * abs(count)
    counts = ways(sorted(faces))  # small dice first keep the lists short for longer
    return dict(enumerate(counts, lowest))
