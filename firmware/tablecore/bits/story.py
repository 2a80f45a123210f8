"""The events of BITS, in words."""

from tablecore.bits.facts import EndTrial, NextTurn, Seat, Test, Trial
from tablecore.bits.game import AWAY, GM, VALUES
from tablecore.bits.trials import in_order, seat_name, seating
from tablecore.story import Story


def test(facts: Test, story: Story) -> list[str]:
    value, edge = VALUES[facts.value], facts.edge
    verdict = "%s %s%s a test of %s at threat %d." % (
        story.name(facts.who),
        "critically " * facts.critical,
        "passes" if facts.success else "fails",
        value,
        facts.threat,
    )
    one, other = facts.dice
    terms = ["%s %d and %d" % ("Doubles," if facts.critical else "Dice", one, other)]
    terms[0] += " (entered)" * facts.entered
    terms.append("%s %+d" % (value, facts.rating))
    if edge:
        terms.append("%s %+d" % ("advantage" if edge > 0 else "disadvantage", edge))
    return [verdict, "%s: %d in all." % (", ".join(terms), facts.total)]


def trial(facts: Trial, story: Story) -> list[str]:
    seats, rolls = seating(story.table), []
    for number in in_order(facts.seats, facts.first, facts.clockwise):
        at = facts.seats.index(number)
        (one, other), value = facts.dice[at], facts.values[at]
        name = seat_name(story.table, seats, number)
        rolls.append("%s %d (%d+%d+%d)" % (name, one + other + value, one, other, value))
    headline = "%s %s trial begins with %s, and runs %s." % (
        "An" if facts.trial == "environmental" else "A",
        facts.trial,
        _called(story, facts.first),
        "clockwise" if facts.clockwise else "counterclockwise",
    )
    return [headline, "Initiative%s: %s." % (" (entered)" * facts.entered, ", ".join(rolls))]


def next_turn(facts: NextTurn, story: Story) -> list[str]:
    return ["Round %d: it is %s's turn." % (facts.round, _called(story, facts.seat))]


def end_trial(facts: EndTrial, story: Story) -> list[str]:
    return ["The %s trial ends in round %d." % (facts.trial, facts.round)]


def seat(facts: Seat, story: Story) -> list[str]:
    number = facts.seat
    doing = {AWAY: "is away from trials", GM: "is run by the GM"}.get(number)
    return ["%s %s." % (story.name(facts.who), doing or "takes seat %d" % number)]


def _called(story: Story, number: int) -> str:
    return "the GM" if number == GM else seat_name(story.table, seating(story.table), number)
