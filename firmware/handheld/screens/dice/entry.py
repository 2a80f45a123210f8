"""Dialling in what a player's own dice show."""

from handheld.screens.dice import faces
from handheld.ui import work
from handheld.ui.canvas import CENTRE, RIGHT
from handheld.ui.inputs import BACK, HUMOUR_KEYS, OK, TURN
from tablecore.dice.sides import FUDGE, faces_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.dice import Throws
    from handheld.ui import Flow, Ui
    from handheld.ui.canvas import Canvas

_IN_VIEW = 5
_PITCH = 22  # room for a die that shows 100


def run(ui: "Ui", throws: "Throws") -> "Flow[list[int] | None]":
    return work.kept(ui, _enter(ui, throws))


def _enter(ui: "Ui", throws: "Throws") -> "Flow[list[int] | None]":
    """Every face, in order. Back returns to the die before, and from the first gives up."""
    count = sum(len(sides) for _, sides in throws)
    entered: list[int] = []
    face = None
    while len(entered) < count:
        throw, at = divmod(len(entered), count // len(throws))  # all throws are of one size
        label, sides = throws[throw]
        corner = "%d/%d" % (len(entered) + 1, count)
        canvas = ui.page(ui.fit(label, 86) + " ", "↻:face  OK:enter  Back:back", corner)
        first = at - at % _IN_VIEW
        x = _lay_out(canvas, sides[first : first + _IN_VIEW], entered[len(entered) - at + first :])
        key, face = yield from _dial(ui, x, sides[at], face)
        if key == OK:
            entered.append(face)
            face = None
        elif key == BACK and entered:
            face = entered.pop()
        elif key == BACK:
            return None
    return entered


def _lay_out(canvas: "Canvas", sides: list[int], earlier: list[int]) -> int:
    """The dice before and after the one at hand. Returns where that one goes."""
    left, current = 64 - _PITCH * (len(sides) - 1) // 2, len(earlier)
    for at, face in enumerate(earlier):
        canvas.sprite(2, faces.picture([face], [sides[at]]), left + at * _PITCH)
    for at in range(current + 1, len(sides)):
        canvas.text(3, "?", left + at * _PITCH, CENTRE)
    canvas.text(4, "▲", left + current * _PITCH, CENTRE)
    return left + current * _PITCH


def _dial(ui: "Ui", x: int, sides: int, face: "int | None") -> "Flow[tuple[str | None, int]]":
    """OK, BACK or None, which asks for the whole screen again, and the face that shows."""
    canvas, is_fudge = ui.canvas, sides <= FUDGE
    options = faces_of(FUDGE if is_fudge else sides)
    canvas.text(5, "Your %s shows" % ("die" if is_fudge else "d%d" % sides), 86, RIGHT)
    if is_fudge:
        canvas.centre(6, "B:minus  S:blank  T:plus")
    canvas.keep(x)
    face = options[(len(options) - 1) // 2] if face is None else face
    place = list(options).index(face)
    while True:
        canvas.recall(x)
        canvas.sprite(2, faces.picture([face], [sides]), x)
        canvas.text(5, ("minus", "blank", "plus")[face + 1] if is_fudge else str(face), 89)
        key = yield from ui.read()
        if key == TURN:
            place = (place + ui.clicks) % len(options)
            face = options[place]
        elif key in HUMOUR_KEYS and is_fudge:
            return OK, HUMOUR_KEYS.index(key) - 1
        elif key in (OK, BACK, None):
            return key, face
