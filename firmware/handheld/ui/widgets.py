"""The few kinds of screen that the others are made of. Back always answers None."""

from handheld.ui.canvas import RIGHT, wrap
from handheld.ui.inputs import BACK, OK, TURN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from handheld.ui import Flow, Next, T, Task, Ui

ROWS = 6  # between the title and the hints
INDENT = 6
COLUMNS = (100, 114, 129)  # the right edges of three figures
FOURTH_COLUMN = 86  # before them
CHOOSING = "↻  OK:choose  Back:leave"
REACTION_MS = 550  # with the usual deafness, time to see a new screen and stay a finger


def page_of(cursor: int, count: int) -> tuple[range, str]:
    """The rows in view and a label such as "2/4". Pages turn whole, so most clicks move a mark."""
    first = cursor - cursor % ROWS
    label = "%d/%d" % (first // ROWS + 1, (count + ROWS - 1) // ROWS) if count > ROWS else ""
    return range(first, min(count, first + ROWS)), label


def menu(
    ui: "Ui",
    title: str,
    labels: "Sequence[str]",
    cursor: int = 0,
    values: "Sequence[str]" = (),
    hints: str = CHOOSING,
) -> "Flow[int | None]":
    rows = [(index, label, values[index] if values else "") for index, label in enumerate(labels)]
    return pick(ui, title, lambda: rows, cursor, hints)


def pick(
    ui: "Ui",
    title: str,
    listing: "Callable[[], Sequence[tuple[T, str, str]]]",
    current: "T | None" = None,
    hints: str = CHOOSING,
) -> "Flow[T | None]":
    """A menu that follows the table. Each row has its answer, its label and its value."""
    key, cursor, shown_before = None, 0, False
    while True:
        if key is None:
            rows, shown = listing(), -1
            answers = [row[0] for row in rows]
            if not rows:
                return None
            if current in answers:
                cursor = answers.index(current)
            elif shown_before:  # it has gone, and a press on its way would take another row
                cursor = min(cursor, len(rows) - 1)
                ui.drop_input(REACTION_MS)
        if cursor // ROWS != shown:  # a click within the page only moves the mark
            shown = cursor // ROWS
            in_view, corner = page_of(cursor, len(rows))
            canvas = ui.page(title, hints if rows[1:] else hints.lstrip("↻ "), corner)
            for row, index in enumerate(in_view, 1):
                _, label, value = rows[index]
                canvas.text(row, label, INDENT, room=46 if len(value) > 12 else 122)
                if value:
                    canvas.text(row, " " + value, 129, RIGHT, 80)
        canvas.mark(1 + cursor % ROWS)
        current, shown_before = answers[cursor], True
        key = yield from ui.read()
        if key == TURN:
            cursor = (cursor + ui.clicks) % len(rows)
        elif key in (OK, BACK):
            return current if key == OK else None


def pick_screen(ui: "Ui", title: str, items: "Sequence[tuple[str, Task]]") -> "Flow[Next]":
    return pick(ui, title, lambda: [(screen, label, "") for label, screen in items])


def notice(ui: "Ui", title: str, text: str, hints: str = "OK:go on") -> "Flow[bool]":
    """Text to read, a page at a time. True for OK and False for Back."""
    lines, cursor = wrap(text), 0
    while True:
        rows, corner = page_of(cursor, len(lines))
        canvas = ui.page(title, "↻:more  " + hints if corner else hints, corner)
        for row, index in enumerate(rows, 2 if len(lines) < ROWS - 1 else 1):
            canvas.text(row, lines[index])
        key = yield from ui.read()
        if key == TURN:
            cursor = min(len(lines) - 1, max(0, rows[0] + ui.clicks * ROWS))
        elif key in (OK, BACK):
            return key == OK


def confirm(ui: "Ui", title: str, text: str, verb: str) -> "Flow[bool]":
    return (yield from notice(ui, title, text, "OK:%s  Back:no" % verb))
