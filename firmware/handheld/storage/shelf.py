"""Every journal in flash: the one in play, and old ones kept for the desktop."""

from binascii import crc32

from handheld.storage import FORMAT_FILE, NO_SPACE, SPOOL_FILE, check_formats
from handheld.storage.journal import Journal
from handheld.storage.segments import Segments, listed
from handheld.storage.settings import Settings
from tablecore.checks import Refused
from tablecore.events import decode, is_checkpoint, number_of, outline, parse, snapshot
from tablecore.kinds import Checkpoint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, TypeVar

    from typing_extensions import TypeVarTuple, Unpack

    from handheld.drivers.flash import Flash
    from handheld.memory import Memory
    from tablecore.events import Event, Stored
    from tablecore.game import State

    T = TypeVar("T")
    Given = TypeVarTuple("Given")

RESERVE = 128 * 1024  # some 500 events: the warning comes an evening early


class Shelf:
    def __init__(
        self,
        flash: "Flash",
        unit: str,
        urandom: "Callable[[int], bytes]",
        state: "State | None" = None,
    ) -> None:
        """Each table that it loads takes the last one's place in `state`."""
        self.flash = flash
        self._unit = unit
        self._urandom = urandom
        self._memory: Memory | None = None
        self._made: list[str] = []  # the latest id, after that of an empty journal in play
        self._ids_made = 0
        self._state = {} if state is None else state
        names = flash.names()
        check_formats(names)
        self._is_marked = FORMAT_FILE.encode() in names
        self.settings = Settings(flash)
        self.kept: dict[str, int] = dict(self.settings["kept"])
        self.short_of_room = False
        self._room_checked = -1
        self._starts = listed(names)  # kept up to date, as listing the folder is slow
        spool = SPOOL_FILE.encode()
        for name in names:
            if name.startswith(spool):  # left by a power cut
                flash.remove(name.decode())
        current = self.settings["journal"]
        if self.settings.damaged and self._starts:
            current = max(self._starts, key=lambda journal: self._starts[journal][-1])
        self._use(self.load(current))
        if not self.table.count:
            self._use(self.load(self.new_id()))

    def lean_on(self, memory: "Memory") -> None:
        """Once its journals share the heap with the screens."""
        self._memory = memory
        self.journal.lean_on(memory)

    def new_id(self) -> str:
        # In case the random source is stuck.
        self._ids_made += 1
        seed = "%s %d %s" % (self._unit, self._ids_made, " ".join(self.ids()))
        self._made = [each for each in self._made if each == self.journal.id]
        self._made.append("%08x" % crc32(self._urandom(4) + seed.encode()))
        return self._made[-1]

    def is_kept_here(self) -> bool:
        """Whether this unit writes the journal in play. An empty one may be another's to fill."""
        return (
            self.table.keeper == self._unit if self.table.count else self.journal.id in self._made
        )

    def ids(self) -> list[str]:
        return sorted(journal for journal in self._starts if self._starts[journal])

    def segments(self, journal: str) -> Segments:
        if journal == self.journal.id:
            return self.journal
        return Segments(self.flash, journal, self._starts.get(journal, []))

    def open(self, journal: str, keep_claim: bool = False) -> None:
        """Put a journal in play. An empty one leaves no trace until its first event."""
        opened = self.load(journal)
        self.settings.save(
            journal=journal if opened.table.count else "",
            claim=self.settings["claim"] if keep_claim else 0,
        )
        self._use(opened)

    def make_way(self, work: "Callable[[], T]") -> "T":
        """Let go of the table in play while `work` loads another. Unless that has put the other
        in play, it is then read again."""
        journal = self.journal
        journal.table.clear()
        try:
            return work()
        finally:
            if journal is self.journal:
                journal.replay()

    def begin(self, state: "State", tags: list[str], parent: "list[Any]", host: str) -> None:
        """Put a new journal in play, with this unit as its keeper. `state` is used up."""
        header = Checkpoint(keeper=self._unit, parent=parent, tags=tags, host=host)
        journal = self.load(self.new_id(), is_hollow=True)
        self.write(journal.write_long, snapshot(1, 0, header, state), [])
        if state is not self._state:  # the heap may have no room for two large tables
            state.clear()
        self.open(journal.id, keep_claim=True)

    def promote(self, journal: Journal) -> None:
        """Make a copy this unit's own, under a new id so that the two can never be confused.

        That makes it the keeper, but not the Host.
        """
        state = journal.table.state
        if journal.damaged:
            from tablecore.journal.soundness import mended

            state = mended(state)
        self.begin(state, journal.table.tags, journal.as_parent(), journal.table.hosts_unit())

    def append(self, records: list[bytes]) -> None:
        self.copy(self.journal, records)

    def copy(self, journal: Journal, records: "Sequence[Stored]") -> None:
        """Each file's share is saved, and only then applied."""
        if journal is self.journal:
            self.settings.save(journal=journal.id)
        cuts = [at for at, each in enumerate(records) if not at or is_checkpoint(each)]
        for start, end in zip(cuts, cuts[1:] + [len(records)]):
            self.write(journal.write, records[start:end])
            journal.apply_written(records[start:end])

    def set_aside(self) -> None:
        """Shelve the table in play under another id, so that another history can have its own."""
        old, new = self.journal.id, self.new_id()
        self.kept.pop(old, None)
        self.settings.save(kept=dict(self.kept))
        self.journal.rename(new)
        self._starts[new] = self._starts.pop(old)

    def event(self, number: int) -> "Event | None":
        """For a command. A long one's changes are read as they are gone through, and only once."""
        record = self.journal.record(number)
        return parse(record, once=True) if number_of(record) else None

    def outline(self, number: int) -> "Event | None":
        """As `event`, for a screen, which has no room for a very long one's changes."""
        return decode(outline(self.journal.record(number)))

    def tidy(self) -> None:
        """The slow chores, for an idle moment: once at power-on and once for each new file."""
        if self._room_checked != self.table.checkpoint:
            self._room_checked = self.table.checkpoint
            self.make_room(synced_only=True)
        # Only whole files are ever dropped, so a live desktop need not cost a commit an event.
        kept, playing = dict(self.kept), self.journal.id
        if playing in kept:
            kept[playing] = min(kept[playing], max(0, self.table.checkpoint - 1))
        self.settings.save(kept={journal: count for journal, count in kept.items() if count})

    def make_room(self, synced_only: bool) -> None:
        self.short_of_room = self.flash.free() < RESERVE
        while self.short_of_room and self._drop_history(synced_only):
            self.short_of_room = self.flash.free() < RESERVE

    def mark_kept(self, journal: str, count: int) -> None:
        """No desktop can have more than is here, unless it is of some other history."""
        if (
            journal in self.ids()
            and self.archived(journal) < count <= self.segments(journal).last()
        ):
            self.kept[journal] = count
            if self.short_of_room:
                self._room_checked = -1

    def archived(self, journal: str) -> int:
        return self.kept.get(journal, 0)

    def discard(self, journal: str) -> None:
        segments = self.segments(journal)
        while segments.starts:
            segments.drop_oldest()
        self.kept.pop(journal, None)
        self._starts.pop(journal, None)
        self.make_room(synced_only=True)

    def _drop_history(self, synced_only: bool) -> bool:
        """Remove one file, of an old table before the one in play. False if none may go."""
        for journal in sorted(self.ids(), key=lambda each: each == self.journal.id):
            starts = self._starts[journal]
            # The table in play keeps a spare checkpoint, and an old table keeps its last.
            spare = 2 if journal == self.journal.id else 1
            if len(starts) > spare and (not synced_only or starts[1] <= self.archived(journal) + 1):
                self.segments(journal).drop_oldest()
                return True
        return False

    def load(self, journal: str, is_hollow: bool = False) -> Journal:
        """Unless it `is_hollow`, it takes the place of the table in play. See `make_way`."""
        starts, state = self._starts.setdefault(journal, []), None if is_hollow else self._state
        return Journal(self.flash, journal, starts, state, self._memory)

    def _use(self, journal: Journal) -> None:
        self.journal = journal
        self.table = journal.table

    def write(self, write: "Callable[[Unpack[Given]], None]", *given: "Unpack[Given]") -> None:
        """Refused if no room can be made for it."""
        while True:
            try:
                if not self._is_marked:
                    self.flash.replace(FORMAT_FILE, b"")
                    self._is_marked = True
                return write(*given)
            except MemoryError:
                if self.journal.free_heap():
                    continue
                raise
            except OSError as error:
                if error.errno != NO_SPACE:
                    raise
            if not self._drop_history(synced_only=True):
                self.short_of_room = True
                raise Refused("The flash is full, so that was not done. Sync, or drop old history")
