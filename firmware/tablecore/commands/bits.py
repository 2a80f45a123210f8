"""The commands of BITS."""

from tablecore import bits, throws, trials
from tablecore.checks import Refused, flag, one_of, whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tablecore.draft import Draft


def test(
    draft: "Draft",
    who: object,
    value: object,
    threat: object,
    advantage: object = False,
    disadvantage: object = False,
    entered: object = None,
) -> "list[Any]":
    """`value` is 0 for Body, 1 for Interaction or 2 for Thought."""
    rating = bits.values(draft.character(who))[whole(value, 0, 2, "The value to test")]
    threat = one_of(threat, bits.THREATS, "A threat")
    edge = bits.EDGE * (flag(advantage, "Advantage") - flag(disadvantage, "Disadvantage"))
    dice = throws.usual(draft, "2d6", 1, entered)[0]
    doubles, bonus = dice[0] == dice[1], rating + edge
    success = bits.succeeds(sum(dice), doubles, bonus, threat, draft.house)
    terms = [who, value, rating, threat, edge]
    return terms + [dice, sum(dice) + bonus, doubles, success, entered is not None]


def trial(draft: "Draft", kind: object, entered: object = None) -> "list[Any]":
    """Initiative for the whole table. Entered dice are two for each seat, from the GM's up."""
    if draft.game() != "bits":
        raise Refused("Trials belong to BITS. Change the game first")
    if trials.turn_order(draft):
        raise Refused("End this trial first")
    seating = _keep_seats(draft)
    seats = sorted(seating)
    values = [_highest_value(draft, seating[each]) for each in seats]
    dice = throws.usual(draft, "2d6", len(seats), entered)
    totals = [sum(pair) + value for pair, value in zip(dice, values)]
    best = max(range(len(seats)), key=lambda at: (totals[at], values[at], -seats[at]))
    first, clockwise = seats[best], totals[best] % 2 == 1
    draft.set("trial", [one_of(kind, trials.TRIALS, "A trial"), first, clockwise])
    draft.set("turn", [1, first])
    return [kind, seats, values, dice, first, clockwise, entered is not None]


def next_turn(draft: "Draft", ending: object) -> "list[Any]":
    """`ending` is the seat whose turn the sender means to end, so that two cannot skip a third."""
    current = _under_way(draft)
    if ending != current.seat:
        raise Refused("That turn is already over")
    turn = list(current.following())
    draft.set("turn", turn)
    return turn


def end_trial(draft: "Draft") -> "list[Any]":
    current = _under_way(draft)
    draft.set("trial", None)
    draft.set("turn", None)
    return [current.kind, current.round]


def seat(draft: "Draft", who: object, number: object) -> "list[Any]":
    _keep_seats(draft)
    key = "seat@%d" % draft.character(who).who
    draft.set(key, whole(number, trials.AWAY, trials.LAST_SEAT, "A seat"))
    return [who, number]


def _keep_seats(draft: "Draft") -> dict[int, list[int]]:
    """Write the players' seats down, so that nobody shifts when another moves or retires."""
    seating = trials.seating(draft)
    for number, cast in seating.items():
        for who in cast if number != trials.GM else ():
            draft.set("seat@%d" % who, number)
    return seating


def _highest_value(draft: "Draft", cast: list[int]) -> int:
    return max([0] + [max(bits.values(draft.character(who))) for who in cast])


def _under_way(draft: "Draft") -> trials.Trial:
    current = trials.turn_order(draft)
    if current is None:
        raise Refused("No trial is under way")
    return current
