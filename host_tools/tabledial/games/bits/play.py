"""BITS on a phone and on the Host's page: tests, trials and turns."""

from functools import partial
from typing import NamedTuple

from tablecore.bits import rules, trials
from tablecore.bits.fields import THREAT
from tablecore.bits.game import AWAY, GM, LAST_SEAT, THREATS, TRIALS, VALUES
from tablecore.characters.character import Character
from tablecore.checks import items
from tablecore.dice.odds import share
from tabledial.forms.dice import usual_dice
from tabledial.forms.form import Form, Option, for_anyone, for_the_host, options
from tabledial.forms.viewer import Ask, Deed
from tabledial.games.play import GamePlay

_THROWS = 36
_USUAL_THREAT = 7
_EDGES = options([(-1, "Disadvantage"), (0, "Neither"), (1, "Advantage")])


class Test(NamedTuple):
    value: int
    threat: int
    edge: int


def _offers(form: Form, one: Character) -> None:
    for value, (name, rating) in enumerate(zip(VALUES, rules.values(one), strict=True)):
        form.opens(name, test, [one.who, value], hint=f"Test at {rating:+d}", look="main")
    trial = trials.turn_order(form.table)
    if trial and one.who in trial.seats[trial.seat]:
        form.button("End the turn", ["next_turn", trial.seat], look="wanted")


def _hosts_offers(form: Form) -> None:
    if trial := trials.turn_order(form.table):
        name = trials.seat_name(form.table, trial.seats, trial.seat)
        form.button("Next turn", ["next_turn", trial.seat], about=f"after {name}", look="main")
        form.opens("End the trial", end_trial)
    else:
        form.opens("Start a trial", start_trial)


@for_anyone
def test(form: Form) -> None:
    who, value = items(form.subject, 2, 2, "A test")
    one = form.character(who)
    form.title = f"{one.name} tests" if form.viewer.is_host else "Test"
    _roll(form, one, _pick_test(form, one, value if value in range(len(VALUES)) else 0))


def _asked_test(form: Form, who: int, asked: Test) -> None:
    one = form.table.character(who)
    form.title = f"{one.name}, test {_called(asked)}"
    _roll(form, one, asked, can_decline=True)


def _roll(form: Form, one: Character, asked: Test, can_decline: bool = False) -> None:
    edges = asked.edge > 0, asked.edge < 0
    command = ["test", one.who, asked.value, asked.threat, *edges, usual_dice(form, "2d6")]
    with form.footer():
        form.button("Roll", command, f"{_chance(form, one, asked)} to succeed")
        if can_decline:
            form.button("Decline", Deed())


def _pick_test(form: Form, one: Character | None, usual: int) -> Test:
    """For no one character, there is no chance to show."""
    value = form.pick("value", "Value", options(enumerate(VALUES)), usual)
    edge = form.pick("edge", "Edge", _EDGES, 0)
    threats = [
        Option(each, str(each), _chance(form, one, Test(value, each, edge)) if one else "")
        for each in THREATS
    ]
    threat = form.pick("threat", "Threat", threats, _USUAL_THREAT, "numbers wide")
    foes = [
        (Option(each.stored(THREAT), each.name, f"Threat {each.stored(THREAT)}"), False)
        for each in form.table.everyone()
        if each.stored(THREAT) and not (one and each.who == one.who)
    ]
    form.switches("threat", "Or a foe's", foes)
    return Test(value, threat, edge)


def _chance(form: Form, one: Character, asked: Test) -> str:
    bonus = rules.values(one)[asked.value] + asked.edge * rules.edge(form.table.house)
    return share(rules.chance(bonus, asked.threat, form.table.house), _THROWS)


def _called(asked: Test) -> str:
    edge = {1: ", with advantage", 0: "", -1: ", with disadvantage"}[asked.edge]
    return f"{VALUES[asked.value]} against {asked.threat}{edge}"


def _ask_for_test(form: Form, cast: list[int]) -> None:
    asked = _pick_test(form, None, 0)
    asks = [Ask(who, _called(asked), partial(_asked_test, who=who, asked=asked)) for who in cast]
    with form.footer():
        form.button("Ask", Deed(asks=asks), when=bool(cast))


@for_the_host
def start_trial(form: Form) -> None:
    form.title, seating = "Start a trial", trials.seating(form.table)
    names = [trials.seat_name(form.table, seating, seat) for seat in sorted(seating)]
    form.say(f"Clockwise: {', '.join(names)}. Each seat rolls for who goes first.")
    entered = usual_dice(form, "2d6", len(seating))
    with form.group(look="buttons"):
        for kind in TRIALS:
            form.button(kind.title(), ["trial", kind, entered], look="main")
        form.opens("Seats", seats)


@for_the_host
def end_trial(form: Form) -> None:
    form.title = "End the trial"
    with form.footer():
        form.button("End it", ["end_trial"])


@for_the_host
def seats(form: Form) -> None:
    """Each change is an event of its own."""
    form.title, seating = "Seats", trials.seating(form.table)
    form.say("Number them clockwise from the GM. Characters may share a seat.", "hint")
    last = min(LAST_SEAT, max(seating) + 1)
    for one in form.table.everyone():
        now = next((seat for seat, cast in seating.items() if one.who in cast), AWAY)
        with form.group(one.name, "buttons numbers"):
            for seat in range(AWAY, last + 1):
                words = {AWAY: "Away", GM: "GM"}.get(seat, str(seat))
                how = {"about": f"for {one.name}", "look": "main" * (seat == now)}
                form.button(words, ["seat", one.who, seat], when=seat != now, stays=True, **how)


PLAY = GamePlay(
    offers=_offers,
    hosts_offers=_hosts_offers,
    hosts_rarer_offers=lambda form: form.opens("Seats", seats),
    asking=("A test", _ask_for_test),
    hosts_fields=(THREAT.name,),
)
