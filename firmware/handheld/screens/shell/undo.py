"""Undo: says what it would take back, and offers the whole action where there is one."""

from handheld.screens import verbs
from handheld.ui.canvas import wrap
from handheld.ui.inputs import BACK, OK, TURN
from handheld.ui.widgets import INDENT, notice
from tablecore import kinds
from tablecore.story import Story

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui


def run(ui: "Ui") -> "Flow[None]":
    number = ui.table.undoable
    event = ui.node.shelf.outline(number) if number else None
    if event is None:
        yield from notice(ui, "Undo ", "Nothing is left to undo this evening.")
        return
    choices = ["Undo this"]
    if event.kind in kinds.REVEALS and event.kind in kinds.OWNERS:
        choices = ["Undo this bid", "Undo the whole action"]
    elif event.kind == "abandon":
        choices = ["Go back to the bidding", "Undo the whole action"]
    lines = wrap(Story(event, ui.table).headline()[:200])[: 5 - len(choices)]
    cursor = 0
    while True:
        canvas = ui.page("Undo ", "↻  " * (len(choices) - 1) + "OK:undo  Back:keep")
        for row, line in enumerate(lines, 1):
            canvas.text(row, line)
        for row, choice in enumerate(choices, 7 - len(choices)):
            canvas.text(row, choice, INDENT)
        canvas.mark(7 - len(choices) + cursor)
        key = yield from ui.read()
        if key == TURN:
            cursor = (cursor + ui.clicks) % len(choices)
        elif key in (OK, BACK):
            if key == OK:
                yield from ui.send(verbs.undo, number, bool(cursor))
            return
