"""Recent events, the latest first, read from flash, on through promotions and restores."""

from handheld.ui.canvas import wrap
from handheld.ui.inputs import BACK, OK, TURN
from tablecore import events
from tablecore.common.evening.facts import Redo, Undo
from tablecore.journal.draft import Scratch
from tablecore.kinds import Checkpoint
from tablecore.story import Story, hidden_by

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from handheld.storage.segments import Segments
    from handheld.ui import Flow, Ui

_DEPTH = 20
_HELD_AT_ONCE = 7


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
    shelf, left = ui.node.shelf, _DEPTH
    journal: Segments = shelf.journal
    last = ui.table.count
    while journal.starts:
        first = max(1, last - left + 1)
        yield from _of_journal(ui, then, journal, _latest_first(journal, first, last))
        left -= last - first
        opening = _event(journal, 1) if first == 1 else None
        if not opening or opening.kind != "checkpoint":
            return
        origin = Checkpoint.read(opening.values).parent
        if not origin:  # so it was restored, or else is the first
            origin = then.state.get("restored", [])
            then.set("restored", None)
        if not origin or origin[0] == journal.id:
            return
        journal, last = shelf.segments(origin[0]), origin[1]


def _of_journal(
    ui: "Ui", then: Scratch, journal: "Segments", records: "Iterator[events.Stored]"
) -> "Iterator[tuple[int, str]]":
    def recall(number: int) -> "events.Event | None":
        return _event(journal, number)

    undone: list[int] = []
    hidden = range(0)
    for event in map(events.decode, records):
        if event:
            is_undone = event.number in undone
            if event.kind == "redo":
                undone.append(Redo.read(event.values).undo)
            elif event.kind == "undo" and not is_undone:
                undone += Undo.read(event.values).events
            is_void = event.kind == "redo" or (event.kind == "undo" and is_undone)
            if not is_void and event.number not in hidden:
                with ui.borrowing():  # the heap has no room for the words of every game at once
                    story = Story(event, then, recall, is_undone=is_undone).sentences()
                yield event.number, "(Undone) " * is_undone + " ".join(story)[:400]
                hidden = hidden_by(event, recall)
            for key, was, _ in event.changes:
                then.set(key, was)


def _event(journal: "Segments", number: int) -> "events.Event | None":
    for found, record in journal.records(number):
        return events.decode(events.outline(record)) if found == number else None
    return None


def _latest_first(journal: "Segments", first: int, last: int) -> "Iterator[events.Stored]":
    for end in range(last, first - 1, -_HELD_AT_ONCE):
        records = _records(journal, max(first, end - _HELD_AT_ONCE + 1), end)
        while records:
            yield records.pop()


def _records(journal: "Segments", first: int, last: int) -> "list[events.Stored]":
    """File by file, so that no checkpoint is read, as each is long."""
    records = []
    for start, following in zip(journal.starts, journal.starts[1:] + [last + 1]):
        start, end = max(first, start + 1), min(last, following - 1)
        for number, record in journal.records(start) if start <= end else ():
            records.append(events.outline(record))
            if number >= end:
                break
    return records
