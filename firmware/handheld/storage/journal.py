"""A journal in play: its records, and the table that they fold into."""

from binascii import crc32

from handheld.storage.segments import Segments, lines_of
from tablecore import events
from tablecore.protocol import codec
from tablecore.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from handheld.drivers.flash import Flash
    from tablecore.events import Stored


class Journal(Segments):
    def __init__(self, flash: "Flash", journal: str, starts: list[int]) -> None:
        super().__init__(flash, journal, starts)
        self.table = Table()
        self.replay()

    def replay(self) -> None:
        """From the newest sound checkpoint. A damaged one costs time and nothing else."""
        self.damaged: list[int] = []  # events that the table is missing
        self.mark = b""  # of the latest sound record
        for start in reversed(self.starts):
            if self._replay(start, whatever_comes=start == self.starts[0]):
                break
        self._last = self.table.count

    def append(self, records: "list[Stored]") -> None:
        """Each file's share is saved, and only then applied."""
        run: list[Stored] = []
        for record in records:
            if run and events.is_checkpoint(record):
                self._commit(run)
                run = []
            run.append(record)
        self._commit(run)

    def save_long(self, event: "events.Event", then: list[bytes]) -> None:
        """Bit by bit, as the heap has no room for the longest record beside the largest table.

        The records that follow it share its commit.
        """
        guard = codec.guard_of(event.pieces())

        def pieces() -> "Iterator[bytes]":
            yield b"\n" + guard
            yield from event.pieces()
            yield b"\n"
            yield from lines_of(then)

        self._save(event.number, pieces(), event.kind == "checkpoint")
        self._last, self._recent = event.number, []
        self.mark = guard + b"[%d" % event.number
        self.table.apply(event)
        self._note_written(then)
        self._apply_written(then)

    def record(self, number: int) -> "Stored":
        """Empty if it is not there, or is the latest checkpoint: long, and no news to anyone."""
        for found, record in self.records(number) if number != self.table.checkpoint else ():
            return record if found == number else b""
        return b""

    def missing(self) -> list[int]:
        """The damaged events that no checkpoint has since made good, or made final."""
        return [number for number in self.damaged if number > self.table.checkpoint]

    def flaw(self) -> int:
        """The first of those that the table is the worse for, or 0. A later checkpoint is not."""
        return min([each for each in self.missing() if each not in self.starts[1:]] or [0])

    def digest(self) -> int:
        """Equal on two copies only if their tables are, and their latest records."""
        return self.table.digest() ^ int(crc32(self.mark)) >> 2

    def as_parent(self) -> "list[Any]":
        """What a journal promoted from this one records of it. See Table.parent."""
        parent, count = self.table.parent, self.table.count
        if len(parent) == 2:
            parent = parent + [parent[1], parent[0]]
        age, root = parent[2:4] if parent else (1, self.id)
        return [self.id, count, age + count - 1, root]  # a promotion is no news

    def _commit(self, records: "list[Stored]") -> None:
        self.write(records, events.is_checkpoint(records[0]))
        self._apply_written(records)

    def _apply_written(self, records: "Sequence[Stored]") -> None:
        for record in records:
            if self._apply(events.number_of(record), record):
                self.mark = events.mark_of(record)

    def _replay(self, start: int, whatever_comes: bool) -> bool:
        number = 0
        record: Stored = b""
        sound = record
        for number, record in self.records(start, events.LONGEST_HELD):
            if number == start and not events.is_checkpoint(record) and not whatever_comes:
                return False
            if self._apply(number, record):
                sound = record
        if number:
            self._remember(number, record)
            self.mark = events.mark_of(sound)
        return True

    def _apply(self, number: int, record: "Stored") -> bool:
        """Whether it was sound."""
        event = events.parse(record, once=True) or events.damaged(number)
        if event.kind == "damaged":
            self.damaged = self.damaged[-7:] + [number]
        self.table.apply(event)
        return event.kind != "damaged"
