"""The secret dial.

Clicks can be counted, so it opens on "?", lands on a random value, and wraps. The ring and the
keys behave the same whatever is dialled.
"""

from handheld import font, lights
from handheld.canvas import CENTRE, MIDDLE
from handheld.screens.widgets import notice
from handheld.ui import BACK, HOLD, HUMOUR_KEYS, OK, ROLL, TURN
from tablecore.checks import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.ui import Flow, Ui

_CENTRES = (21, MIDDLE, 107)


class Wheel:
    """One number to dial. `held` is what the bidder has, if the bid is paid from a pool."""

    def __init__(self, label: str, limit: int, held: int = 0, warning: str = "") -> None:
        self.label = label
        self.limit = limit
        self.held = held
        self.warning = warning
        self.value = 0
        self.turned = False

    def empties(self) -> bool:
        return 0 < self.held <= self.value

    def prospect(self) -> str:
        if self.empties():
            return "0: " + self.warning
        return "%d > %d" % (self.held, self.held - self.value) if self.held else ""


def dial(
    ui: "Ui",
    title: str,
    wheels: list[Wheel],
    first: int,
    total: "Callable[[list[int]], int] | None",
    rules: "Callable[[], str]",
) -> "Flow[list[int] | None]":
    """What was sealed, one number a wheel. With three, the Humour keys move between them."""
    landings = yield from _landings(ui, wheels)
    active = first
    while True:
        bid = [wheel.value for wheel in wheels]
        turned = any(wheel.turned for wheel in wheels)
        risky = any(wheel.empties() for wheel in wheels)
        _draw(ui, title, wheels, active, turned)
        if total:
            ui.canvas.text(0, " total ", 88)
            ui.canvas.text(0, "%d   " % total(bid) if turned else "?    ", 114)
        if risky:
            ui.canvas.text(7, "hold", 0)
        key = yield from ui.read(hold=True)
        if key == TURN:
            wheel = wheels[active]
            value = wheel.value + ui.clicks if wheel.turned else landings[active] + _rest(ui.clicks)
            wheel.value, wheel.turned = value % (wheel.limit + 1), True
        elif key in HUMOUR_KEYS and len(wheels) == 3:
            active = HUMOUR_KEYS.index(key)
        elif key == ROLL:
            yield from notice(ui, "Help ", rules(), "OK:back to the dial")
        elif key == BACK:
            return None
        elif turned and (key == HOLD or (key == OK and not risky)):
            ui.drop_input()
            return bid


def _rest(clicks: int) -> int:
    """The clicks after the one that lands."""
    return clicks - 1 if clicks > 0 else clicks + 1


def _landings(ui: "Ui", wheels: list[Wheel]) -> "Flow[list[int]]":
    if not ui.settings["dial_from_zero"]:
        try:
            return [ui.node.dice.below(wheel.limit + 1) for wheel in wheels]
        except Refused:
            yield from notice(
                ui, "⚠ Random source stuck", "The dial starts at 0. Mind your clicks."
            )
    return [0] * len(wheels)


def _draw(ui: "Ui", title: str, wheels: list[Wheel], active: int, turned: bool) -> None:
    canvas = ui.page("", "")
    canvas.text(0, title + " ", room=86)
    canvas.centre(6, "↻  BST:mix  Roll:help" if len(wheels) == 3 else "↻:dial  Roll:help")
    canvas.text(7, "OK:seal  Back:pause", 21)
    for index, wheel in enumerate(wheels):
        x = _CENTRES[index] if len(wheels) == 3 else MIDDLE
        unknown = index == active and not wheel.turned and not turned
        canvas.text(1, ("▶" if index == active else "") + wheel.label, x, CENTRE)
        canvas.sprite(2, font.large("?" if unknown else str(wheel.value)), x)
        canvas.text(
            5, "holds %d" % wheel.held if unknown and wheel.held else wheel.prospect(), x, CENTRE
        )
    ui.lights = lights.CHOOSING
