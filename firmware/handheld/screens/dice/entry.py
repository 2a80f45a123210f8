"""Dialling in what a player's own dice show."""

from handheld.canvas import CENTRE
from handheld.screens.dice import faces
from handheld.ui import BACK, HUMOUR_KEYS, OK, TURN
from tablecore.throws import FUDGE, limits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.dice import Throws
    from handheld.ui import Flow, Ui

_IN_VIEW = 5
_PITCH = 22  # room for a die that shows 100


def enter(ui: "Ui", throws: "Throws") -> "Flow[list[int] | None]":
    """Every face, in order. Back returns to the die before, and from the first gives up."""
    dice = [(label, sides, at) for label, sides in throws for at in range(len(sides))]
    entered: list[int] = []
    face = None
    while len(entered) < len(dice):
        label, sides, at = dice[len(entered)]
        low, high = limits(sides[at])
        face = (low + high) // 2 if face is None else face
        first = at - at % _IN_VIEW
        earlier = entered[len(entered) - at + first :]
        corner = "%d/%d" % (len(entered) + 1, len(dice))
        key = yield from _dial(ui, label, corner, sides[first : first + _IN_VIEW], earlier + [face])
        if key == BACK and not entered:
            return None
        if key == BACK:
            face = entered.pop()
        elif key == TURN:
            face = low + (face - low + ui.clicks) % (high - low + 1)
        elif key == OK or (key in HUMOUR_KEYS and sides[at] == FUDGE):
            entered.append(face if key == OK else HUMOUR_KEYS.index(key) - 1)
            face = None
    return entered


def _dial(
    ui: "Ui", label: str, corner: str, sides: list[int], shown: list[int]
) -> "Flow[str | None]":
    canvas = ui.page(label + " ", "↻:face  OK:enter  Back:back", corner)
    left, current = 64 - _PITCH * (len(sides) - 1) // 2, len(shown) - 1
    for at in range(len(sides)):
        if at <= current:
            canvas.sprite(2, faces.picture([shown[at]], [sides[at]]), left + at * _PITCH)
        else:
            canvas.text(3, "?", left + at * _PITCH, CENTRE)
    canvas.text(4, "▲", left + current * _PITCH, CENTRE)
    if sides[current] == FUDGE:
        canvas.centre(5, "Your die shows %s" % ("minus", "blank", "plus")[shown[-1] + 1])
        canvas.centre(6, "B:minus  S:blank  T:plus")
    else:
        canvas.centre(5, "Your d%d shows %d" % (sides[current], shown[-1]))
    return (yield from ui.read())
