"""The commands of BITS."""

from tablecore import keys
from tablecore.bits import rules, trials
from tablecore.bits.facts import EndTrial, NextTurn, Seat, Test, Trial
from tablecore.bits.game import AWAY, GM, LAST_SEAT, THREATS, TRIALS
from tablecore.checks import Refused, flag, one_of, whole
from tablecore.dice import throws

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.journal.draft import Draft
    from tablecore.table import Table


def test(
    draft: "Draft",
    who: object,
    value: object,
    threat: object,
    advantage: object = False,
    disadvantage: object = False,
    entered: object = None,
) -> Test:
    """`value` is 0 for Body, 1 for Interaction or 2 for Thought."""
    character, value = draft.character(who), whole(value, 0, 2, "The value to test")
    rating, threat = rules.values(character)[value], one_of(threat, THREATS, "A threat")
    sign = flag(advantage, "Advantage") - flag(disadvantage, "Disadvantage")
    edge = sign * rules.edge(draft.house)
    dice = throws.usual(draft, "2d6", 1, entered)[0]
    doubles, bonus = dice[0] == dice[1], rating + edge
    return Test(
        who=character.who,
        value=value,
        rating=rating,
        threat=threat,
        edge=edge,
        dice=dice,
        total=sum(dice) + bonus,
        critical=doubles,
        success=rules.succeeds(sum(dice), doubles, bonus, threat, draft.house),
        entered=entered is not None,
    )


def trial(draft: "Draft", kind: object, entered: object = None) -> Trial:
    """Initiative for the whole table. Entered dice are two for each seat, from the GM's up."""
    if draft.game() != "bits":
        raise Refused("Trials belong to BITS. Change the game first")
    if trials.turn_order(draft):
        raise Refused("End this trial first")
    kind, seating = one_of(kind, TRIALS, "A trial"), _keep_seats(draft)
    seats = sorted(seating)
    values = [_highest_value(draft, seating[each]) for each in seats]
    dice = throws.usual(draft, "2d6", len(seats), entered)
    totals = [sum(pair) + value for pair, value in zip(dice, values)]
    best = max(range(len(seats)), key=lambda at: (totals[at], values[at], -seats[at]))
    first, clockwise = seats[best], totals[best] % 2 == 1
    draft.set("trial", [kind, first, clockwise])
    draft.set("turn", NextTurn(round=1, seat=first).stored())
    return Trial(
        trial=kind,
        seats=seats,
        values=values,
        dice=dice,
        first=first,
        clockwise=clockwise,
        entered=entered is not None,
    )


def next_turn(draft: "Draft", ending: object) -> NextTurn:
    """`ending` is the seat whose turn the sender means to end, so that two cannot skip a third."""
    current = _under_way(draft)
    if ending != current.seat:
        raise Refused("That turn is already over")
    turn = NextTurn.read(current.following())
    draft.set("turn", turn.stored())
    return turn


def is_own(table: "Table", verb: str, who: int) -> bool:
    """Whether that character's player needs no leave for it, besides for what GAME calls `own`."""
    trial = trials.turn_order(table) if verb == "next_turn" else None
    return bool(trial and who in trial.seats[trial.seat])


def end_trial(draft: "Draft") -> EndTrial:
    current = _under_way(draft)
    draft.set("trial", None)
    draft.set("turn", None)
    return EndTrial(trial=current.kind, round=current.round)


def seat(draft: "Draft", who: object, number: object) -> Seat:
    _keep_seats(draft)
    who, number = draft.character(who).who, whole(number, AWAY, LAST_SEAT, "A seat")
    draft.set(keys.named("seat", who), number)
    return Seat(who=who, seat=number)


def _keep_seats(draft: "Draft") -> dict[int, list[int]]:
    """Write the players' seats down, so that nobody shifts when another moves or retires."""
    seating = trials.seating(draft)
    for number, cast in seating.items():
        for who in cast if number != GM else ():
            draft.set(keys.named("seat", who), number)
    return seating


def _highest_value(draft: "Draft", cast: list[int]) -> int:
    return max([0] + [max(rules.values(draft.character(who))) for who in cast])


def _under_way(draft: "Draft") -> trials.Trial:
    current = trials.turn_order(draft)
    if current is None:
        raise Refused("No trial is under way")
    return current
