"""Every seat's initiative, in order of play."""

from handheld.canvas import RIGHT
from handheld.screens.bits import return_to_trial, signals
from handheld.screens.dice import result
from handheld.screens.widgets import INDENT, ROWS, page_of
from handheld.ui import HUMOUR_KEYS, TURN
from tablecore.throws import USUAL
from tablecore.trials import Trial, seat_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui
    from tablecore.story import Telling


def show(ui: "Ui", event: "Telling") -> "Flow[str | None]":
    trial, top = Trial(ui.table), 0
    names = [seat_name(ui.table, trial.seats, seat) for seat in trial.order]
    places = [event["seats"].index(seat) for seat in trial.order]

    def draw() -> None:
        rows, corner = page_of(top, len(names))
        hints = "↻:more " * bool(corner) + "OK:begin Back:undo"
        canvas = ui.page(signals.direction(trial.clockwise) + " ", hints, corner)
        for row, index in enumerate(rows, 1):
            (one, other), value = event["dice"][places[index]], event["values"][places[index]]
            canvas.text(row, names[index], INDENT, room=68)
            canvas.text(row, "%d+%d %+d" % (one, other, value), 112, RIGHT)
            canvas.text(row, str(one + other + value), 129, RIGHT)
        if not top:
            canvas.mark(1)
        if event["entered"] and len(rows) < ROWS:
            canvas.text(ROWS, "entered", 129, RIGHT)
        ui.lights = signals.ring(ui, trial)

    yield from result.tumble(ui, event, "Initiative ", [event["dice"][places[0]]], USUAL["2d6"])
    while True:
        key = yield from result.wait(ui, event, draw, turns=True)
        if key != TURN:
            return_to_trial(ui)
            return key if key in HUMOUR_KEYS else None
        top = ROWS * min((len(names) - 1) // ROWS, max(0, top // ROWS + ui.clicks))
