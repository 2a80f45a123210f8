"""Starting and ending a trial, the seats, and the help."""

from handheld.canvas import fit
from handheld.screens.dice import ask_for
from handheld.screens.widgets import INDENT, choose, menu, notice, word
from handheld.ui import BACK, HOLD, OK, ROLL, TURN
from tablecore.throws import USUAL
from tablecore.trials import AWAY, GM, LAST_SEAT, TRIALS, seat_name, seating

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui

_OVERVIEW = (
    "Pick someone with the knob. Blood tests Body, Sweat Interaction and Tears Thought.\n"
    "Test when an action could do harm, draw attention or change what follows.\n"
    "2d6 + value must meet the threat. Advantage is +4, disadvantage -4. Nothing is rerolled.\n"
    "Doubles are critical: above the threat they succeed, below it they fail.\n"
    "In a trial every seat rolls 2d6 + its highest value. The best goes first, then clockwise if "
    "that total is odd and counterclockwise if even.\n"
    "● marks whose turn it is, and R the round."
)


def start(ui: "Ui") -> "Flow[None]":
    cursor, seats = 0, seating(ui.table)
    while True:
        canvas = ui.page("Start a trial ", "↻ OK:roll  hold OK:our dice")
        for row, kind in enumerate(TRIALS, 1):
            canvas.text(row, word(kind), INDENT)
        canvas.mark(1 + cursor)
        canvas.centre(5, "Initiative for the GM")
        canvas.centre(6, "and %d more seat%s" % (len(seats) - 1, "s" * (len(seats) != 2)))
        key = yield from ui.read(hold=True)
        if key == TURN:
            cursor = (cursor + ui.clicks) % len(TRIALS)
        elif key in (OK, ROLL, HOLD):
            own = [(seat_name(ui.table, seats, seat), USUAL["2d6"]) for seat in sorted(seats)]
            if (yield from ask_for(ui, ["trial", TRIALS[cursor]], own if key == HOLD else None)):
                return
        elif key == BACK:
            return
        else:
            seats = seating(ui.table)


def end(ui: "Ui") -> "Flow[None]":
    yield from ui.send("end_trial")


def arrange_seats(ui: "Ui") -> "Flow[None]":
    cursor = 0
    while True:
        cast, seats = ui.table.cast(), seating(ui.table)
        at = {who: seat for seat in seats for who in seats[seat]}
        names = [fit(ui.table.character(who).name, 82) for who in cast]
        labels = [_label(at.get(who, AWAY)) for who in cast]
        index = yield from menu(ui, "Seats, clockwise ", names, min(cursor, len(cast) - 1), labels)
        if index is None:
            return
        cursor, current = index, at.get(cast[index], AWAY)
        options = list(range(AWAY, min(LAST_SEAT, max(len(cast), max(seats) + 1)) + 1))
        chosen = yield from choose(ui, names[index] + " ", options, current, _label)
        if chosen != current:
            yield from ui.send("seat", cast[index], chosen)


def explain(ui: "Ui") -> "Flow[None]":
    yield from notice(ui, "Help ", _OVERVIEW)


def _label(seat: int) -> str:
    return "Away" if seat == AWAY else "GM" if seat == GM else "Seat %d" % seat
