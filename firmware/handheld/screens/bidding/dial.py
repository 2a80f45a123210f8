"""The secret dial.

Clicks can be counted, so it opens on "?", lands on a random value, and wraps. The ring and the
keys behave the same whatever is dialled.
"""

from handheld.ui import font, lights
from handheld.ui.canvas import CENTRE, LEFT, MIDDLE, width
from handheld.ui.inputs import BACK, HOLD, HUMOUR_KEYS, OK, ROLL, TURN
from handheld.ui.widgets import notice
from tablecore.checks import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.ui import Flow, Ui

_CENTRES = (21, MIDDLE, 107)
_HOLD = [font.columns("hold")]


class Wheel:
    """One number to dial. `held` is what the bidder has, if the bid is paid from a pool."""

    def __init__(self, label: str, limit: int, held: int = 0, warning: str = "") -> None:
        self.label = label
        self.limit = limit
        self.held = held
        # Lettered once, as a click has no time for it.
        self._warning = font.columns("0: " + warning)
        self._held = font.columns("%d > " % held)
        self.value = 0
        self._turned = False

    def turn(self, clicks: int, landing: int, stride: int) -> None:
        """The first click goes to the landing."""
        if not self._turned:
            self.value, clicks = landing, clicks - (1 if clicks > 0 else -1)
        self.value, self._turned = (self.value + clicks * stride) % (self.limit + 1), True

    def empties(self) -> bool:
        return 0 < self.held <= self.value

    def prospect(self) -> bytes:
        if self.empties():
            return self._warning
        return self._held + font.numeral(self.held - self.value) if self.held else b""


def dial(
    ui: "Ui",
    title: str,
    wheels: list[Wheel],
    first: int,
    total: "Callable[[list[int]], int] | None",
    help_text: "Callable[[], str]",
    dropped: str = "",
    has_tens: bool = False,
) -> "Flow[list[int] | None]":
    """What was sealed, one number a wheel. With three, the Humour keys move between them.

    `dropped` has words if the round has begun again since a seal. If it `has_tens`, a Humour
    key changes between steps of one and of ten.
    """
    landings = yield from _landings(ui, wheels)
    active, turned, stride = first, False, 1
    while True:
        bid = [wheel.value for wheel in wheels]
        risky = any(map(Wheel.empties, wheels))
        if not ui.canvas.recall((wheels, active, stride)):
            _draw_backdrop(ui, title, wheels, active, bool(total))
            ui.canvas.centre(6, _hints(wheels, stride * has_tens))
            ui.canvas.keep((wheels, active, stride))
        _draw_wheel(ui, wheels, active, turned)
        if not turned:
            _draw_unturned(ui, bool(total), dropped)
        elif total:
            ui.canvas.number(0, total(bid), 114)
        if risky:
            ui.canvas.sprite(7, _HOLD, 0, LEFT)
        key = yield from ui.read(hold=True)
        if key == TURN:
            wheels[active].turn(ui.clicks, landings[active], stride)
            turned = True
        elif key in HUMOUR_KEYS and len(wheels) == 3:
            active = HUMOUR_KEYS.index(key)
        elif key in HUMOUR_KEYS and has_tens:
            stride = 10 // stride
        elif key == ROLL:
            yield from notice(ui, "Help ", help_text(), "OK:back to the dial")
        elif key == BACK:
            return None
        elif turned and (key == HOLD or (key == OK and not risky)):
            ui.drop_input()
            return bid


def _landings(ui: "Ui", wheels: list[Wheel]) -> "Flow[list[int]]":
    if not ui.settings["dial_from_zero"]:
        try:
            return [ui.node.dice.below(wheel.limit + 1) for wheel in wheels]
        except Refused:
            yield from notice(
                ui, "⚠ Random source stuck", "The dial starts at 0. Mind your clicks."
            )
    return [0] * len(wheels)


def _draw_backdrop(ui: "Ui", title: str, wheels: list[Wheel], active: int, totals: bool) -> None:
    """All that a click leaves alone."""
    canvas = ui.page("", "")
    canvas.text(0, title + " ", room=90)
    if totals:
        canvas.text(0, " total       ", 88)
    canvas.text(7, "OK:seal  Back:pause", 21)
    for index, wheel in enumerate(wheels):
        canvas.text(1, "▶" * (index == active) + wheel.label, _centre(wheels, index), CENTRE)
        if index != active:
            _draw_wheel(ui, wheels, index, True)
    ui.glow(lights.CHOOSING)


def _hints(wheels: list[Wheel], stride: int) -> str:
    if stride:
        return "↻:dial  B:by 10s  Roll:help" if stride == 1 else "↻:10s  B:by 1s  Roll:help"
    return "↻  BST:mix  Roll:help" if len(wheels) == 3 else "↻:dial  Roll:help"


def _draw_unturned(ui: "Ui", totals: bool, dropped: str) -> None:
    """Over the backdrop, so that the first click has only to leave it out."""
    canvas = ui.canvas
    if totals:
        canvas.text(0, "?", 114)
    if dropped:
        canvas.sprite(6, [bytes(128)])
        canvas.centre(6, "⚠ %s. ↻:bid" % dropped)
    canvas.sprite(7, [bytes(width("OK:seal"))], 21, LEFT)  # there is nothing to seal yet


def _draw_wheel(ui: "Ui", wheels: list[Wheel], index: int, known: bool) -> None:
    wheel, x = wheels[index], _centre(wheels, index)
    ui.canvas.sprite(2, font.large_numeral(wheel.value) if known else font.large("?"), x)
    if known:
        ui.canvas.sprite(5, [wheel.prospect()], x)
    elif wheel.held:
        ui.canvas.text(5, "holds %d" % wheel.held, x, CENTRE)


def _centre(wheels: list[Wheel], index: int) -> int:
    return _CENTRES[index] if len(wheels) == 3 else MIDDLE
