"""Whose turn it is. Every handheld rests here during a trial."""

from handheld.screens import verbs
from handheld.screens.bits import direction, is_mine, ring, test
from handheld.screens.shell.results import give_way
from handheld.screens.table import counters_at_home
from handheld.ui import Interrupted, KeptDown
from handheld.ui.canvas import RIGHT
from handheld.ui.inputs import BACK, HUMOUR_KEYS, OK, ROLL, TURN
from handheld.ui.widgets import INDENT
from tablecore.bits.rules import values
from tablecore.bits.trials import seat_name, turn_order
from tablecore.words import worded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Next, Ui
    from tablecore.bits.trials import Trial


def run(ui: "Ui") -> "Flow[Next]":
    """It is shown from the table, so that it outlasts whatever else happens in the turn."""
    trial = turn_order(ui.table)
    if trial is None:
        return None
    ui.recalled.toast = ""  # it would be stale by the time that home is seen
    cast, before = trial.seats[trial.seat], _situation(ui)
    cursor, key = cast.index(ui.who) if ui.who in cast else 0, None
    while _situation(ui) == before:
        if key != TURN:
            _draw(ui, trial)
        if cast:
            character = ui.table.character(cast[cursor])
            ui.point_at(character.who)
            ui.canvas.recall(before)
            ui.canvas.text(5, character.name, INDENT, room=78)
            ui.canvas.text(5, "B%d I%d T%d" % tuple(values(character)), 129, RIGHT)
            ui.canvas.mark(5)
        try:
            key = yield from ui.read()
        except Interrupted:  # as by a player's request, after which the turn is still there
            break
        if key == TURN and cast:
            cursor = (cursor + ui.clicks) % len(cast)
        elif key in HUMOUR_KEYS and cast:
            column = HUMOUR_KEYS.index(key)
            ui.await_long_press(column < len(ui.table.state.get("counters", ())))
            try:
                yield from test.run(ui, column)
            except KeptDown:
                ui.await_long_press(False)
                yield from counters_at_home.shift(ui, column)
            finally:
                ui.await_long_press(False)
        elif key == OK:
            yield from ui.send(verbs.next_turn, trial.seat)
        elif key == ROLL:
            ui.unread(key)  # a plain roll is home's
            return None
        elif key == BACK:
            return None
    give_way(ui)
    return run


def _situation(ui: "Ui") -> tuple[int, str]:
    return ui.table.count, ui.node.trouble()


def _draw(ui: "Ui", trial: "Trial") -> None:
    """The backdrop: all but the character that the knob picks."""
    characters = len(trial.seats[trial.seat])
    hints = "↻:who " * (characters > 1) + "OK:next Back:home"
    canvas = ui.page(worded(trial.kind) + " ", hints, "Round %d" % trial.round)
    name = ui.fit(seat_name(ui.table, trial.seats, trial.seat), 96)
    canvas.headline(1, "Your turn" if is_mine(ui, trial) else name + "'s turn")
    canvas.centre(3, direction(trial.clockwise))
    canvas.centre(4, "Next: " + seat_name(ui.table, trial.seats, trial.following()[1]))
    if characters:
        canvas.centre(6, "B:Body S:Inter. T:Thought")
    canvas.keep(_situation(ui))
    ui.glow(ring(ui, trial))
