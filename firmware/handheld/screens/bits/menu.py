"""What the menu offers in BITS."""

from handheld.screens import verbs
from handheld.screens.bits import turn
from handheld.screens.dice import ask_for
from handheld.ui.inputs import BACK, HOLD, OK, ROLL, TURN
from handheld.ui.widgets import INDENT, menu, notice, pick
from tablecore.bits import rules
from tablecore.bits.game import AWAY, GM, LAST_SEAT, TRIALS
from tablecore.bits.trials import seat_name, seating
from tablecore.dice.sides import USUAL
from tablecore.words import worded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Task, Ui

_OVERVIEW = (
    "Pick someone with the knob. Blood tests Body, Sweat Interaction and Tears Thought.\n"
    "Hold one of them to change the first, second or third counter.\n"
    "Test when an action could do harm, draw attention or change what follows.\n"
    "2d6 + value must meet the threat. Advantage is +%d, disadvantage -%d. Nothing is rerolled.\n"
    "Doubles are critical: above the threat they succeed, below it they fail.\n"
    "In a trial every seat rolls 2d6 + its highest value. The best goes first, then clockwise if "
    "that total is odd and counterclockwise if even.\n"
    "● marks whose turn it is, and R the round."
)


def items(ui: "Ui") -> "list[tuple[str, Task]]":
    trial: list[tuple[str, Task]] = [("Start a trial", _start)]
    if "trial" in ui.table.state:
        trial = [("Back to the trial", turn.run), ("End the trial", _end)]
    return trial + [("Seats", _arrange_seats), ("Help", _help)]


def _start(ui: "Ui") -> "Flow[None]":
    def send(dice: "list[int] | None") -> "Flow[None]":
        return ui.send(verbs.trial, TRIALS[cursor], dice)

    cursor, seats = 0, seating(ui.table)
    while True:
        canvas = ui.page("Start a trial ", "↻ OK:roll  hold OK:our dice")
        for row, kind in enumerate(TRIALS, 1):
            canvas.text(row, worded(kind), INDENT)
        canvas.mark(1 + cursor)
        canvas.centre(5, "Initiative for the GM")
        canvas.centre(6, "and %d more seat%s" % (len(seats) - 1, "s" * (len(seats) != 2)))
        key = yield from ui.read(hold=True)
        if key == TURN:
            cursor = (cursor + ui.clicks) % len(TRIALS)
        elif key in (OK, ROLL, HOLD):
            own = [(seat_name(ui.table, seats, seat), USUAL["2d6"]) for seat in sorted(seats)]
            if (yield from ask_for(ui, send, own if key == HOLD else None)):
                return
        elif key == BACK:
            return
        else:
            seats = seating(ui.table)


def _end(ui: "Ui") -> "Flow[None]":
    yield from ui.send(verbs.end_trial)


def _arrange_seats(ui: "Ui") -> "Flow[None]":
    def seat_of(who: int) -> int:
        return max([AWAY] + [seat for seat, cast in seating(ui.table).items() if who in cast])

    def listing() -> list[tuple[int, str, str]]:
        at = {who: seat for seat, cast in seating(ui.table).items() for who in cast}
        everyone = ui.table.everyone()
        return [(c.who, ui.fit(c.name, 82), _label(at.get(c.who, AWAY))) for c in everyone]

    who = None
    while who := (yield from pick(ui, "Seats, clockwise ", listing, who)):
        current, most = seat_of(who), max(len(ui.table.cast()), max(seating(ui.table)) + 1)
        seats = range(AWAY, min(LAST_SEAT, most) + 1)
        title = ui.table.character(who).name + " "
        index = yield from menu(ui, title, [_label(seat) for seat in seats], current - AWAY)
        if index is not None and seats[index] != seat_of(who):
            yield from ui.send(verbs.seat, who, seats[index])


def _help(ui: "Ui") -> "Flow[None]":
    edge = rules.edge(ui.table.house)
    yield from notice(ui, "Help ", _OVERVIEW % (edge, edge))


def _label(seat: int) -> str:
    return "Away" if seat == AWAY else "GM" if seat == GM else "Seat %d" % seat
