from tablecore.bits import VALUES
from tablecore.story import Telling
from tablecore.trials import AWAY, GM, in_order, seat_name, seating


def test(event: Telling) -> list[str]:
    value, edge = VALUES[event["value"]], event["edge"]
    verdict = "%s %s%s a test of %s at threat %d." % (
        event.name(event["who"]),
        "critically " * event["critical"],
        "passes" if event["success"] else "fails",
        value,
        event["threat"],
    )
    terms = ["%s %d and %d" % tuple(["Doubles," if event["critical"] else "Dice"] + event["dice"])]
    terms[0] += " (entered)" * event["entered"]
    terms.append("%s %+d" % (value, event["rating"]))
    if edge:
        terms.append("%s %+d" % ("advantage" if edge > 0 else "disadvantage", edge))
    return [verdict, "%s: %d in all." % (", ".join(terms), event["total"])]


def trial(event: Telling) -> list[str]:
    seats, rolls = seating(event.table), []
    for number in in_order(event["seats"], event["first"], event["clockwise"]):
        at = event["seats"].index(number)
        (one, other), value = event["dice"][at], event["values"][at]
        name = seat_name(event.table, seats, number)
        rolls.append("%s %d (%d+%d+%d)" % (name, one + other + value, one, other, value))
    headline = "%s %s trial begins with %s, and runs %s." % (
        "An" if event["trial"] == "environmental" else "A",
        event["trial"],
        _called(event, event["first"]),
        "clockwise" if event["clockwise"] else "counterclockwise",
    )
    return [headline, "Initiative%s: %s." % (" (entered)" * event["entered"], ", ".join(rolls))]


def next_turn(event: Telling) -> list[str]:
    return ["Round %d: it is %s's turn." % (event["round"], _called(event, event["seat"]))]


def end_trial(event: Telling) -> list[str]:
    return ["The %s trial ends in round %d." % (event["trial"], event["round"])]


def seat(event: Telling) -> list[str]:
    number = event["seat"]
    doing = {AWAY: "is away from trials", GM: "is run by the GM"}.get(number)
    return ["%s %s." % (event.name(event["who"]), doing or "takes seat %d" % number)]


def _called(event: Telling, number: int) -> str:
    return "the GM" if number == GM else seat_name(event.table, seating(event.table), number)
