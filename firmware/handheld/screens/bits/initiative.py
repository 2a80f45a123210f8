"""Every seat's initiative, in order of play."""

from handheld.screens.bits import signals
from handheld.screens.dice import result
from handheld.ui.canvas import RIGHT
from handheld.ui.inputs import TURN
from handheld.ui.widgets import INDENT, ROWS, page_of
from tablecore.bits.trials import Trial, seat_name
from tablecore.dice.sides import USUAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Next, Ui
    from tablecore.bits.facts import Trial as Initiative
    from tablecore.story import Story


def show(ui: "Ui", facts: "Initiative", story: "Story") -> "Flow[Next]":
    trial, top = Trial(ui.table), 0
    names = [seat_name(ui.table, trial.seats, seat) for seat in trial.order]
    places = [facts.seats.index(seat) for seat in trial.order]

    def draw() -> None:
        rows, corner = page_of(top, len(names))
        hints = "↻:more " * bool(corner) + "OK:begin Back:undo"
        canvas = ui.page(signals.direction(trial.clockwise) + " ", hints, corner)
        for row, index in enumerate(rows, 1):
            (one, other), value = facts.dice[places[index]], facts.values[places[index]]
            canvas.text(row, names[index], INDENT, room=68)
            canvas.text(row, "%d+%d %+d" % (one, other, value), 112, RIGHT)
            canvas.text(row, str(one + other + value), 129, RIGHT)
        if not top:
            canvas.mark(1)
        if facts.entered and len(rows) < ROWS:
            canvas.text(ROWS, "entered", 129, RIGHT)
        ui.glow(signals.ring(ui, trial))

    yield from result.tumble(ui, story, "Initiative ", [facts.dice[places[0]]], USUAL["2d6"])
    while True:
        key = yield from result.wait(ui, story, draw, turns=True)
        if key != TURN:
            return result.leave(ui, story, key)
        top = ROWS * min((len(names) - 1) // ROWS, max(0, top // ROWS + ui.clicks))
