"""The chance of meeting a target, for the rolls whose odds a handheld can find in a moment."""

from handheld.screens.dice.dial import Dial, Term
from tablecore.dice.odds import share, ways
from tablecore.dice.sides import D66, faces_of, limits

_MOST_WORK = 1500  # dice times totals
_UNKNOWN = "For odds, ask the desktop"


def words(dial: Dial) -> str:
    if dial.each is None:
        return _of_total(dial)
    return _UNKNOWN if dial.terms[1:] else _of_pool(dial.terms[0], dial.each)


def _of_total(dial: Dial) -> str:
    """A plain sum, in which one die may have advantage or disadvantage."""
    needed, plain, lead = dial.target - dial.bonus, [], [1]
    for term in dial.terms:
        low, high = limits(term.sides)
        faces = high - low + 1
        if term.hot or term.sides == D66 or (term.drop and (term.thrown() > 2 or lead[1:])):
            return _UNKNOWN
        needed -= term.kept() * (low if term.count > 0 else -high)
        if term.drop:  # the higher of two dice is the nth face in 2n - 1 ways
            lead = list(range(1, 2 * faces, 2))
            if term.drop * term.count < 0:
                lead.reverse()
        else:
            plain += [faces] * term.thrown()
    if len(plain) * sum(plain) > _MOST_WORK:
        return _UNKNOWN
    counts = ways(plain)
    met = sum([weight * sum(counts[max(0, needed - at) :]) for at, weight in enumerate(lead)])
    return "Chance: " + share(met, sum(lead) * sum(counts))


def _of_pool(term: Term, each: int) -> str:
    """Of at least one success, and of at least two."""
    options, least = faces_of(term.sides), term.success(each)
    faces, good = len(options), len([face for face in options if face >= least])
    if term.drop or term.count < 0 or term.hot > good:
        return _UNKNOWN
    # Out of faces squared. A die that explodes is one success only if the next one fails.
    none = (faces - good) * faces
    one = (good - term.hot) * faces + term.hot * (faces - good)
    throws = faces ** (2 * term.count)
    some = throws - none**term.count
    several = some - term.count * one * none ** (term.count - 1)
    return "1+: %s   2+: %s" % (share(some, throws), share(several, throws))
