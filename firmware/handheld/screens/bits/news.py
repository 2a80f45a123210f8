"""What an event of BITS did. During a trial, each leads back to whose turn it is."""

from handheld.screens import verbs
from handheld.screens.bits import direction, ring
from handheld.screens.dice import result
from handheld.screens.shell.results import give_way, is_latest, retell
from handheld.ui.canvas import RIGHT, width
from handheld.ui.inputs import TURN
from handheld.ui.widgets import INDENT, ROWS, page_of
from tablecore.bits import trials
from tablecore.bits.facts import NextTurn, Test, Trial
from tablecore.bits.game import VALUES
from tablecore.dice.sides import USUAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Next, Ui
    from tablecore.story import Story

TOASTS = {"end_trial": "The trial is over"}


def show(ui: "Ui", story: "Story") -> "Flow[Next]":
    facts, after = story.facts, None
    if not isinstance(facts, (Test, Trial, NextTurn)) or not is_latest(ui, story):
        return None
    if isinstance(facts, Test):
        after = yield from _show_test(ui, facts, story)
    elif isinstance(facts, Trial):
        after = yield from _show_initiative(ui, facts, story)
    else:
        give_way(ui)
    return after or (_turn if "trial" in ui.table.state else None)


def remind(ui: "Ui", story: "Story") -> "Flow[None]":
    if isinstance(story.facts, (Test, Trial)):
        yield from retell(ui, story)


def _turn(ui: "Ui") -> "Flow[Next]":
    from handheld.screens.bits import turn

    return turn.run(ui)


def _show_test(ui: "Ui", facts: Test, story: "Story") -> "Flow[Next]":
    name, value, sides = story.name(facts.who), VALUES[facts.value], USUAL["2d6"]
    title = "%s: %s " % (ui.fit(name, 116 - width(value + result.corner(story))), value)
    success, edge = facts.success, facts.edge
    headline = "CRITICAL" if facts.critical else "Success" if success else "Failure"

    def draw() -> None:
        canvas = ui.page(title, result.hints(ui, story), result.corner(story))
        result.lay(canvas, [facts.dice], sides)
        canvas.headline(3, ("✓ " if success else "✗ ") + headline)
        canvas.centre(5, _verdict(facts))
        reason = " %+d %s" % (edge, "adv." if edge > 0 else "disadv.") if edge else ""
        terms = sum(facts.dice), facts.rating, reason, facts.total
        canvas.centre(6, "Dice %d %+d%s = %d" % terms)
        ui.glow(result.glow(success))

    def again(dice: "list[int] | None") -> "Flow[None]":
        return ui.send(verbs.test, facts.who, facts.value, facts.threat, edge > 0, edge < 0, dice)

    yield from result.tumble(ui, story, title, [facts.dice], sides)
    key = yield from result.wait(ui, story, draw)
    return result.leave(ui, story, key, again, [(name, sides)])


def _verdict(facts: Test) -> str:
    if facts.critical:
        return "Doubles %s at threat %d" % ("pass" if facts.success else "fail", facts.threat)
    verb = "meets" if facts.success else "misses"
    return "%d %s threat %d" % (facts.total, verb, facts.threat)


def _show_initiative(ui: "Ui", facts: Trial, story: "Story") -> "Flow[Next]":
    """Every seat's, in order of play."""
    trial, top = trials.Trial(ui.table), 0
    names = [trials.seat_name(ui.table, trial.seats, seat) for seat in trial.order]
    places = [facts.seats.index(seat) for seat in trial.order]

    def draw() -> None:
        rows, corner = page_of(top, len(names))
        hints = "↻:more " * bool(corner) + "OK:begin Back:undo"
        canvas = ui.page(direction(trial.clockwise) + " ", hints, corner)
        for row, index in enumerate(rows, 1):
            (one, other), value = facts.dice[places[index]], facts.values[places[index]]
            canvas.text(row, names[index], INDENT, room=68)
            canvas.text(row, "%d+%d %+d" % (one, other, value), 112, RIGHT)
            canvas.text(row, str(one + other + value), 129, RIGHT)
        if not top:
            canvas.mark(1)
        if facts.entered and len(rows) < ROWS:
            canvas.text(ROWS, "entered", 129, RIGHT)
        ui.glow(ring(ui, trial))

    yield from result.tumble(ui, story, "Initiative ", [facts.dice[places[0]]], USUAL["2d6"])
    while True:
        key = yield from result.wait(ui, story, draw, turns=True)
        if key != TURN:
            return result.leave(ui, story, key)
        top = ROWS * min((len(names) - 1) // ROWS, max(0, top // ROWS + ui.clicks))
