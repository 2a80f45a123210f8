"""The odds of plain sums, which need no icepool."""

from typing import TYPE_CHECKING

from tablecore.dice.odds import ways
from tablecore.dice.sides import D66, FUDGE_1, faces_of, limits
from tablecore.expression import Expression
from tablecore.notation.group import Group

if TYPE_CHECKING:
    from tablecore.notation.group import Tokens


def is_even(sides: int) -> bool:
    """Whether each number from its lowest face to its highest is as likely as the next."""
    return sides not in (D66, FUDGE_1)


def ways_of(terms: list[tuple[int, int]], bonus: int) -> dict[int, int]:
    # A die taken away has the same shape as one added. It only moves the lowest total.
    lowest, faces = bonus, []
    for count, sides in terms:
        low, high = limits(sides)
        lowest += count * (low if count > 0 else high)
        faces += [high - low + 1] * abs(count)
    counts = ways(sorted(faces))  # small dice first keep the lists short for longer
    return dict(enumerate(counts, lowest))


def work(terms: list[tuple[int, int]]) -> float:
    """In the units of `effort`: each die makes one quick pass over the totals."""
    dice = sum(abs(count) for count, _ in terms)
    return dice * sum(abs(count) * len(faces_of(sides)) for count, sides in terms) / 4


def steps_of(expression: Expression) -> "Tokens":
    """A sum in postfix order, for when its dice are not all even."""
    steps: Tokens = [(0, expression.bonus)]
    for count, sides in expression.terms:
        steps += [(0, Group(abs(count), sides)), (0, "+" if count > 0 else "-")]
    return steps
