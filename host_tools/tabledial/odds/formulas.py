"""The odds of everything but plain sums, by icepool."""

from typing import TYPE_CHECKING

from icepool import Die, Pool, Vector

from tablecore.dice.sides import faces_of
from tablecore.notation import MOST_EXPLOSIONS
from tablecore.notation.arithmetic import fold, operate
from tablecore.notation.group import Group
from tablecore.notation.modifiers import KEEP_ALL, NEVER, Modified, meets
from tabledial.odds import sums

if TYPE_CHECKING:
    from tablecore.notation.group import Tokens


def ways_of(steps: "Tokens") -> dict[int, int]:
    die = fold(steps, _term, lambda left, operator, right, _: operate(left, operator, right))
    return dict(die.simplify().items())


def _term(term: int | Group) -> Die:
    if isinstance(term, int):
        return Die([term])
    if isinstance(term, Modified):
        return _modified(term)
    if sums.is_even(term.sides):
        return Die(sums.ways_of([(term.count, term.sides)], 0))
    return term.count @ Die(faces_of(term.sides))


def _modified(dice: Modified) -> Die:
    def worth(face: int) -> int:
        return int(meets(face, dice.succeeds)) if dice.is_pool else face

    def kept(pool: dict[Die, int]) -> Die:
        return Pool(pool)[slice(*dice.keeps)].sum(worth)

    first = Die(dice.options())
    throw = Die([first if meets(face, dice.rerolls) else face for face in dice.options()])
    if dice.explodes == NEVER:
        return (
            dice.count @ throw.map(worth) if dice.keeps == KEEP_ALL else kept({throw: dice.count})
        )
    hot = Die({face: ways for face, ways in throw.items() if meets(face, dice.explodes)})
    cold = Die({face: ways for face, ways in throw.items() if face not in hot})
    weights = [hot.denominator(), cold.denominator()]
    if dice.keeps == KEEP_ALL:
        return dice.count @ _run(hot.map(worth), cold.map(worth), weights)
    # Once it is known how many dice were hot and how many cold, each is independent of the rest.
    one_hot, one_cold = Die([Vector([1, 0])]), Die([Vector([0, 1])])
    mixes = dice.count @ _run(one_hot, one_cold, weights)
    return mixes.map(lambda hots, colds: kept({hot: hots, cold: colds}), star=True)


def _run(hot: Die, cold: Die, weights: list[int]) -> Die:
    """The worth of one die with all that it adds. A hot face explodes, and a cold one does not."""
    run = Die([hot, cold], times=weights)
    for _ in range(MOST_EXPLOSIONS):
        run = Die([hot + run, cold], times=weights)
    return run.simplify()
