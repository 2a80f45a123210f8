"""Undo: says what it would take back, and offers the whole action or a redo where there is one."""

from handheld.screens import verbs
from handheld.ui.canvas import wrap
from handheld.ui.inputs import BACK, OK, TURN
from handheld.ui.widgets import INDENT
from tablecore import kinds
from tablecore.story import Story

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui

_REDO = "Redo the last undo"


def run(ui: "Ui") -> "Flow[None]":
    choices = _choices(ui)
    if not ui.table.undoable or not choices:
        choices.insert(0, ("Leave it", wrap("Nothing is left to undo this evening."), 0))
    cursor = 0
    while True:
        label, words, number = choices[cursor]
        deed = "redo" if label == _REDO else "undo" if number else "go on"
        canvas = ui.page("Undo ", "↻  " * (len(choices) > 1) + "OK:%s  Back:keep" % deed)
        for row, line in enumerate(words[: 5 - len(choices)], 1):
            canvas.text(row, line)
        for row, choice in enumerate(choices, 7 - len(choices)):
            canvas.text(row, choice[0], INDENT)
        canvas.mark(7 - len(choices) + cursor)
        key = yield from ui.read()
        if key == TURN:
            cursor = (cursor + ui.clicks) % len(choices)
        elif key == OK and label == _REDO:
            return (yield from ui.send(verbs.redo, number))
        elif key == OK and number:
            return (yield from ui.send(verbs.undo, number, bool(cursor)))
        elif key in (OK, BACK):
            return


def _choices(ui: "Ui") -> list[tuple[str, list[str], int]]:
    """Each one's label, and the words and number of the event that it takes back."""
    choices = []
    for number in sorted({ui.table.undoable, ui.table.latest()}):
        event = ui.node.shelf.outline(number) if number else None
        if event is None or (number != ui.table.undoable and event.kind != "undo"):
            continue
        labels = [_REDO if event.kind == "undo" else "Undo this"]
        if event.kind in kinds.REVEALS and event.kind in kinds.OWNERS:
            labels = ["Undo this bid", "Undo the whole action"]
        elif event.kind == "abandon":
            labels = ["Go back to the bidding", "Undo the whole action"]
        words = wrap(Story(event, ui.table, ui.node.shelf.outline).headline()[:200])
        choices += [(label, words, number) for label in labels]
    return choices
