"""Recent events, the latest first, read from flash."""

from handheld.ui.canvas import wrap
from handheld.ui.inputs import BACK, OK, TURN
from tablecore import events
from tablecore.common.evening.facts import Undo
from tablecore.journal.draft import Scratch
from tablecore.story import Story, hidden_by

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from handheld.ui import Flow, Ui

_DEPTH = 20


def run(ui: "Ui") -> "Flow[None]":
    with Scratch(ui.table.state) as then:
        stories = list(_stories(ui, then)) or [(0, "Nothing has happened yet.")]
    cursor, page = 0, 0
    while True:
        number, story = stories[cursor]
        lines = wrap(story)
        more = len(lines) > 6 * (page + 1)
        hints = "↻:older  " * (len(stories) > 1) + "OK:more  " * more + "Back:leave"
        canvas = ui.page("Event %d " % number, hints, "%d/%d" % (cursor + 1, len(stories)))
        for row, line in enumerate(lines[6 * page : 6 * page + 6], 1):
            canvas.text(row, line)
        key = yield from ui.read()
        if key == TURN:
            cursor, page = min(len(stories) - 1, max(0, cursor + ui.clicks)), 0
        elif key == OK:
            page = page + 1 if more else 0
        elif key == BACK:
            return


def _stories(ui: "Ui", then: Scratch) -> "Iterator[tuple[int, str]]":
    """Walks the table backward, so that those who have since retired keep their names."""
    first, checkpoint = max(1, ui.table.count - _DEPTH + 1), ui.table.checkpoint
    records = _records(ui, first, checkpoint - 1)
    records += _records(ui, max(first, checkpoint + 1), ui.table.count)
    undone: list[int] = []
    hidden = range(0)
    while records:
        event = events.decode(records.pop())
        if event:
            undone += Undo.read(event.values).events if event.kind == "undo" else []
            is_undone = event.number in undone
            if event.number not in hidden:
                with ui.borrowing():  # the heap has no room for the words of every game at once
                    story = Story(
                        event, then, ui.node.shelf.outline, is_undone=is_undone
                    ).sentences()
                yield event.number, "(Undone) " * is_undone + " ".join(story)[:400]
                hidden = hidden_by(event, ui.node.shelf.outline)
            for key, was, _ in event.changes:
                then.set(key, was)


def _records(ui: "Ui", first: int, last: int) -> "list[events.Stored]":
    """Stops at `last` without reading on, as a checkpoint may come next and is long."""
    records = []
    for number, record in ui.node.shelf.journal.records(first) if first <= last else ():
        if not events.is_checkpoint(outline := events.outline(record)):
            records.append(outline)
        if number >= last:
            break
    return records
