"""A journal in play: its records, and the table that they fold into."""

from binascii import crc32

from handheld import reserves
from handheld.storage.segments import HELD_IN_PLAY, Segments, lines_of
from handheld.storage.stowage import Stowage
from tablecore import events, keys
from tablecore.protocol import codec
from tablecore.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from handheld.drivers.flash import Flash
    from handheld.memory import Memory
    from tablecore.events import Stored
    from tablecore.table import Kept

_HUGE = 15_000  # bytes, such as a hundred plain sheets or two dozen full ones
_FOR_A_TABLE = 20_000  # bytes of heap
_SHEET, _OFF_STAGE = (b'["' + mark.encode() for mark in (keys.SHEET, keys.OFF_STAGE))


class Journal(Segments):
    def __init__(
        self,
        flash: "Flash",
        journal: str,
        starts: list[int],
        state: "dict[str, Any] | None",
        memory: "Memory | None",
    ) -> None:
        """With no `state` to fill, it only counts its events, to be copied beside another."""
        super().__init__(flash, journal, starts)
        self.table = Table(state)
        self._memory = memory
        self._is_hollow = state is None
        self._stowage = Stowage(flash, "")
        self.replay()

    def lean_on(self, memory: "Memory") -> None:
        self._memory = memory

    def replay(self) -> None:
        """From the newest sound checkpoint. A damaged one costs time and nothing else."""
        self.table.clear()
        self.damaged: list[int] = []  # events that the table is missing
        self.mark = b""  # of the latest sound record
        # After power-on, the heap may have no gap for long reads.
        held = events.LONGEST_HELD if reserves.are_held() else HELD_IN_PLAY
        for start in reversed(self.starts):
            if self._replay(start, whatever_comes=start == self.starts[0], held=held):
                break
        self._last = self.table.count

    def free_heap(self) -> bool:
        """Whether anything could be let go."""
        return self._memory.let_go() if self._memory else reserves.release()

    def apply_written(self, records: "Sequence[Stored]") -> None:
        for record in records:
            if self._apply(events.number_of(record), record):
                self.mark = events.mark_of(record)

    def write_long(self, event: "events.Event", then: list[bytes]) -> None:
        """Bit by bit, as the heap has no room for the longest record beside the largest table.

        The records that follow it share its commit. `read_on` applies them all.
        """
        guard, starts_file = codec.guard_of(event.pieces()), event.kind == "checkpoint"
        self._save(
            event.number, starts_file, [b"\n", guard], event.pieces(), [b"\n"], lines_of(then)
        )
        self._last, self._recent = event.number + len(then), []
        event.forget_changes()  # to make room for reading them back

    def read_on(self) -> None:
        self._replay(self.table.count + 1, whatever_comes=True, held=HELD_IN_PLAY)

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

    def root(self) -> str:
        """The first of the journals that it was promoted from, or its own id."""
        return str(self.as_parent()[3]) if self.table.parent else self.id

    def _replay(self, start: int, whatever_comes: bool, held: int) -> bool:
        number = 0
        record: Stored = b""
        sound = record
        for number, record in self.records(start, held):
            if number == start and not events.is_checkpoint(record) and not whatever_comes:
                return False
            if self._apply(number, record):
                sound = record
        if number:
            self._remember(number, record)
            self.mark = events.mark_of(sound)
        return True

    def _apply(self, number: int, record: "Stored") -> bool:
        """Whether it was sound. To apply a record twice is to apply it once."""
        if self._memory:
            if len(record) > events.LONGEST_HELD:  # a table's worth of values
                self._memory.make_room(_FOR_A_TABLE)
            self._memory.before_what_lasts()
        while True:
            try:
                event = events.parse(record, once=True) or events.damaged(number)
                self.table.apply(event, self._keeping(event, record))
                break
            except MemoryError:
                if not self.free_heap():
                    raise
                self._stowage = Stowage(self._flash, self._name(self.starts[-1]))
        if event.kind == "damaged":
            self.damaged = self.damaged[-7:] + [number]
        return event.kind != "damaged"

    def _keeping(self, event: events.Event, record: "Stored") -> "Kept | None":
        """A small table is quicker to start and to play from the heap. Few events hold a sheet."""
        if event.number in self.starts:
            self._stowage = Stowage(self._flash, self._name(event.number))
        if self._is_hollow:
            event.forget_changes()
        if len(record) > events.LONGEST_HELD:
            return self._stowage.stowed if len(record) > _HUGE else self._stowage.stowed_in_part
        has_sheet = not isinstance(record, bytes) or _SHEET in record or _OFF_STAGE in record
        return self._stowage.stowed_in_part if has_sheet and event.kind != "checkpoint" else None
