"""A round of sealed bids, on a handheld that is passed around or is one of a chain."""

from handheld import font, lights
from handheld.canvas import fit
from handheld.screens.widgets import menu, notice
from handheld.ui import BACK, HOLD, OK, ROLL, Turn
from tablecore.checks import Refused
from tablecore.sealing import PADDING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.free import FreeSeats
    from handheld.screens.tears.seats import ActionSeats
    from handheld.ui import Flow, Ui

    Seats = FreeSeats | ActionSeats


def seats_at(ui: "Ui") -> "Seats":
    if ui.table.stage() == "free":
        from handheld.screens.free import FreeSeats

        return FreeSeats(ui)
    from handheld.screens.tears.seats import ActionSeats

    return ActionSeats(ui)


def play(ui: "Ui") -> "Flow[None]":
    """Runs until the round ends, which interrupts it."""
    try:
        seats = seats_at(ui)
    except Refused:  # one side was lost with a damaged record
        yield from ui.send("abandon")
        raise
    token = ui.node.round()[0]
    if token and ui.turn.token != token:
        ui.turn = Turn(token)
    turn = ui.turn if token else Turn("")
    while ui.applies is None or ui.applies():
        yield from _step(ui, seats, turn)


def _step(ui: "Ui", seats: "Seats", turn: Turn) -> "Flow[None]":
    token, sealed = ui.node.round()
    waiting = _unsealed_here(ui, seats, turn)
    shared = len(seats.here() + turn.borrowed) > 1
    if not waiting:
        key = yield from _wait(ui, seats, sealed, turn.last)
    elif shared or ui.node.trouble():  # the seat may be ours only because a link is lost
        key = yield from _hand_over(ui, seats, waiting[0], turn.last)
    else:
        key = OK
    if key == ROLL:
        yield from notice(ui, "Help ", seats.rules(), "OK:back")
    elif key == BACK and turn.last is not None:
        seat, turn.last = turn.last, None
        yield from ui.send("withdraw", token, seat)
    elif key == BACK:
        yield from _pause(ui, token)
    elif key in (OK, HOLD) and waiting:
        if shared:  # the hand-over
            turn.last = None
        yield from _bid(ui, seats, turn, waiting[0], shared)
    elif key in (OK, HOLD) and len(sealed) == len(seats.names):
        yield from ui.send("reveal", token)
    elif key == HOLD and token:
        turn.borrowed += yield from _borrow(ui, seats, sealed)


def _unsealed_here(ui: "Ui", seats: "Seats", turn: Turn) -> list[int]:
    token, sealed = ui.node.round()
    return [seat for seat in seats.here() + turn.borrowed if seat not in sealed] if token else []


def _bid(ui: "Ui", seats: "Seats", turn: Turn, seat: int, shared: bool) -> "Flow[None]":
    """The dial closes if its seat is sealed, or goes back to its own handheld."""
    applies = ui.applies
    ui.applies = lambda: seat in _unsealed_here(ui, seats, turn) and (applies is None or applies())
    bid = yield from seats.dial(seat)
    ui.applies = applies
    if bid is None:
        yield from _pause(ui, turn.token)
    else:
        _draw_sealed(ui, seats, "")
        yield from ui.send("seal", turn.token, seat, [PADDING + points for points in bid], shared)
        turn.last = seat


def _draw_sealed(ui: "Ui", seats: "Seats", hints: str) -> None:
    ui.page(seats.title, hints).sprite(2, font.double("🔒 Sealed"))
    ui.lights = lights.SEALED


def _hand_over(ui: "Ui", seats: "Seats", seat: int, last: "int | None") -> "Flow[str | None]":
    back = "Back:pause" if last is None else "Back:withdraw"
    canvas = ui.page(seats.title, "OK:uncover  " + back)
    standing = "⚠ Link lost" if ui.node.trouble() else seats.standing
    canvas.centre(1, standing if last is None else "🔒 %s has sealed" % fit(seats.names[last], 70))
    canvas.centre(3, "Pass to")
    canvas.headline(4, seats.names[seat])
    ui.lights = lights.DARK if last is None else lights.SEALED
    return (yield from ui.read())


def _wait(ui: "Ui", seats: "Seats", sealed: list[int], last: "int | None") -> "Flow[str | None]":
    back = "Back:pause" if last is None else "Back:withdraw"
    if len(sealed) == len(seats.names):
        _draw_sealed(ui, seats, "OK:reveal  " + back)
        ui.canvas.centre(5, "Lay it where all can see")
        return (yield from ui.read())
    canvas = ui.page(seats.title, "Roll:help  " + back)
    wide = len(seats.names) <= 4
    for seat, name in enumerate(seats.names):
        state = ("🔒 " if seat in sealed else "… ") + name
        if wide:
            canvas.centre(2 + seat if len(seats.names) < 4 else 1 + seat, state)
        else:
            canvas.text(1 + seat // 2, state, 6 + 64 * (seat % 2), room=58)
    if ui.node.trouble():
        canvas.centre(5, "⚠ Link lost")
    canvas.centre(6, "hold OK:lend this handheld")
    ui.lights = lights.DARK if last is None else lights.SEALED
    return (yield from ui.read(hold=True))


def _borrow(ui: "Ui", seats: "Seats", sealed: list[int]) -> "Flow[list[int]]":
    unsealed = [seat for seat in range(len(seats.names)) if seat not in sealed]
    index = yield from menu(ui, "Who bids here? ", [seats.names[seat] for seat in unsealed])
    return [] if index is None else [unsealed[index]]


def _pause(ui: "Ui", token: str) -> "Flow[None]":
    labels = ["Go on bidding", "Cancel the bids, bid again", "Call it off"]
    if ui.table.stage() == "goal":
        labels[2:] = ["Stop; initiative stays paid", "Undo…"]
    index = yield from menu(ui, "Paused ", labels)
    if index == 1:
        yield from ui.send("cancel", token)
    elif index == 2:
        yield from ui.send("abandon")
    elif index == 3:
        from handheld.screens import undo

        yield from undo.run(ui)
