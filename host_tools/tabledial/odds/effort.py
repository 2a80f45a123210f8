"""A forecast of the work in an expression's odds, so that a slow one is refused at once.

A unit is one pair of outcomes that icepool combines. The benchmark times the dearest that pass.
"""

import math
from typing import TYPE_CHECKING, NamedTuple

from tablecore.dice.sides import faces_of
from tablecore.notation.arithmetic import bounded, fold
from tablecore.notation.group import Group
from tablecore.notation.modifiers import KEEP_ALL, NEVER, Modified, meets
from tabledial.errors import Problem
from tabledial.odds import sums

if TYPE_CHECKING:
    from tablecore.notation.group import Tokens

MOST_WORK = 5_000_000
_PER_TOTAL = 25  # to sort it, and to print its fraction
_PER_POOL = 3000
_COUNTING = 4  # how much dearer it is to count kept dice than their few totals suggest
_LONG = 700  # bits, at which the numbers cost as much as the loop around them


class Forecast(NamedTuple):
    bounds: tuple[int, int]
    totals: int  # at most
    bits: float  # of the number of throws
    work: float


def checked(steps: "Tokens") -> float:
    """The work, unless it is too much."""
    if (forecast := work(steps)) <= MOST_WORK:
        return forecast
    groups = [step for _, step in steps if isinstance(step, Group)]
    dearest = max(groups, key=lambda group: _term(group).work)
    why = "it has too many totals to combine"
    if _term(dearest).work > MOST_WORK:
        why = f"{dearest} can fall in too many ways"
    raise Problem(
        f"The exact odds would take too long, as {why}.",
        "Try fewer or smaller dice, or sample it with: tabledial roll --count 10000",
    )


def work(steps: "Tokens") -> float:
    whole = fold(steps, _term, _joined)
    return whole.work + _PER_TOTAL * whole.totals * _slowing(whole.bits)


def _slowing(bits: float) -> float:
    return 1 + math.pow(bits / _LONG, 1.5)


def _joined(left: Forecast, operator: str, right: Forecast, at: int) -> Forecast:
    low, high = bounded(left.bounds, operator, right.bounds, at)
    pairs, bits = left.totals * right.totals, left.bits + right.bits
    totals = min(pairs, high - low + 1)
    own = (pairs + 5 * totals) * _slowing(bits)
    return Forecast((low, high), totals, bits, left.work + right.work + own)


def _term(term: int | Group) -> Forecast:
    if isinstance(term, int):
        return Forecast((term, term), 1, 0, 0)
    low, high = term.bounds()
    totals, faces = high - low + 1, len(faces_of(term.sides))
    bits = term.count * term.throws_per_die * math.log2(faces)
    if isinstance(term, Modified) and term.keeps != KEEP_ALL:
        own = _keeping(term, totals) * (_COUNTING if term.is_pool else 1)
    elif isinstance(term, Modified) or not sums.is_even(term.sides):
        one = totals / term.count + 1
        own = (term.count - 1) * totals * one / 2
        if isinstance(term, Modified) and term.explodes != NEVER:
            own += term.longest_run * one * min(one, _hot(term)) / 2
    else:
        return Forecast((low, high), totals, bits, term.count * totals / 4)
    return Forecast((low, high), totals, bits, own * _slowing(bits))


def _hot(dice: Modified) -> int:
    return sum(meets(face, dice.explodes) for face in set(dice.options()))


def _keeping(dice: Modified, totals: int) -> float:
    faces = len(set(dice.options()))
    if dice.explodes == NEVER:
        return _pool(faces, dice.count, dice.kept(dice.count), totals)
    # There is a pool for each number of hot dice and of cold. Few are cold, and hot ones are alike.
    hot, most = _hot(dice), dice.count * dice.longest_run
    kept, cold_kept = dice.kept(most), min(dice.kept(most), dice.count)
    totals = min(
        totals, cold_kept * (dice.options()[-1] - dice.options()[0]) + kept * (hot - 1) + 1
    )
    one = _pool(faces - hot, dice.count, cold_kept, totals) + _pool(hot - 1, most, kept, totals)
    setting_up = _PER_POOL + faces * dice.count**2 * most / 4
    return most * (dice.count + 1) / 2 * (setting_up + one)


def _pool(faces: int, thrown: int, kept: int, totals: int) -> float:
    """For each face, icepool tries each number of dice left, number that show it, and total."""
    return faces * thrown * (kept * totals / 4 + thrown)
