"""The exact odds of a dice expression."""

from fractions import Fraction
from typing import TYPE_CHECKING

from tablecore.expression import Expression, Formula
from tabledial.odds import sums

if TYPE_CHECKING:
    from tablecore.notation.group import Tokens


def ways_of(expression: Expression) -> dict[int, int]:
    """How many equally likely throws give each total, the lowest first.

    Raises a Problem, before any work is done, if that would be slow to find.
    """
    if _is_plain(expression):
        return sums.ways_of(expression.terms, expression.bonus)
    work_of(expression)
    from tabledial.odds import formulas  # icepool takes longer to load than a sum to do

    return formulas.ways_of(_steps(expression))


def work_of(expression: Expression) -> float:
    """A forecast, in the units of `effort`. Raises a Problem if it is too much."""
    if _is_plain(expression):
        return sums.work(expression.terms)
    from tabledial.odds import effort

    return effort.checked(_steps(expression))


def mean_of(ways: dict[int, int]) -> Fraction:
    return Fraction(sum(total * count for total, count in ways.items()), sum(ways.values()))


def _is_plain(expression: Expression) -> bool:
    is_sum = not isinstance(expression, Formula)
    return is_sum and all(sums.is_even(sides) for _, sides in expression.terms)


def _steps(expression: Expression) -> "Tokens":
    return expression.steps if isinstance(expression, Formula) else sums.steps_of(expression)
