"""Setting one value: a number, or one of several options."""

from handheld.ui import font
from handheld.ui.inputs import BACK, OK, TURN
from handheld.ui.widgets import menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from handheld.ui import Flow, T, Ui


def choose(
    ui: "Ui", title: str, options: "Sequence[T]", current: "T", name: "Callable[[T], str]"
) -> "Flow[T]":
    """One of the options. Back keeps the current one."""
    start = options.index(current) if current in options else 0
    index = yield from menu(ui, title, [name(option) for option in options], start)
    return current if index is None else options[index]


def number(
    ui: "Ui", title: str, value: int, low: int, high: int, style: str = "%d"
) -> "Flow[int | None]":
    while True:
        canvas = ui.page(title, "↻  " * (low < high) + "OK:set  Back:leave")
        canvas.sprite(2, font.large(style % value))
        canvas.centre(5, (style + " to " + style) % (low, high))
        key = yield from ui.read()
        if key == TURN:
            value = min(high, max(low, value + ui.clicks))
        elif key in (OK, BACK):
            return value if key == OK else None
