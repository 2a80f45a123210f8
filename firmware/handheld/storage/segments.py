"""A journal's records in flash: a file for each checkpoint and the events that follow it."""

from handheld.storage import PREFIX
from handheld.storage.long_record import LongRecord
from tablecore import events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence

    from handheld.drivers.flash import Flash
    from tablecore.events import Stored

HELD_IN_PLAY = 1024  # a crowded heap is sure of no longer gap
_RECENT = 4  # what followers and screens ask for next is served from RAM
_LONGEST_RECENT = 600


def listed(names: list[bytes]) -> dict[str, list[int]]:
    """For each journal, the number of the first event in each of its files."""
    journals: dict[bytes, list[int]] = {}
    ours = PREFIX.encode()
    for name in names:
        fields = name.split(b"-")
        if name.startswith(ours) and len(fields) == 3 and fields[2].isdigit():
            journals.setdefault(fields[1], []).append(int(fields[2]))
    return {journal.decode(): starts for journal, starts in journals.items()}


class Segments:
    def __init__(self, flash: "Flash", journal: str, starts: list[int]) -> None:
        self.id = journal
        self.starts = starts  # changed in place, as the shelf shares it
        self._flash = flash
        self._last: int | None = None
        self._recent: list[tuple[int, Stored]] = []
        self._remove_empty()

    def last(self) -> int:
        if self._last is None:
            last = 0
            for last, _ in self.records(self.starts[-1]) if self.starts else ():  # noqa: B007
                pass
            self._last = last
        return self._last

    def records(self, first: int, held: int = HELD_IN_PLAY) -> "Iterator[tuple[int, Stored]]":
        """(number, record) from `first` on. What cannot be read comes as a "damaged" event.

        A record longer than `held` stays in flash, and is read as it is sliced.
        """
        if self._recent and first >= self._recent[0][0]:
            yield from [each for each in self._recent if each[0] >= first]
            return
        starts, last = self.starts[:], self._last
        for start, following in zip(starts, starts[1:] + [0]):
            if not following or following > first:
                skipped = int(first > start)  # the checkpoint is long, and not wanted
                lines = self._lines(start, bool(skipped), held)
                for number, record in _numbered(lines, start - 1 + skipped, following, last):
                    if number >= first:
                        yield number, record

    def write(self, records: "Sequence[Stored]") -> None:
        """One commit. A newline on each side keeps one damaged byte to one record."""
        first = events.number_of(records[0])
        self._save(first, events.is_checkpoint(records[0]), lines_of(records))
        self._last = first + len(records) - 1
        for number, record in enumerate(records, first):
            self._remember(number, record)

    def drop_oldest(self) -> None:
        self._flash.remove(self._name(self.starts[0]))
        self.starts.pop(0)

    def rename(self, journal: str) -> None:
        """The oldest file first, so that a power cut leaves the table under its old id."""
        for start in self.starts:
            self._flash.rename(self._name(start), self._name(start).replace(self.id, journal, 1))

    def _save(self, first: int, starts_file: bool, *runs: "Iterable[bytes]") -> None:
        if (starts_file and first not in self.starts) or not self.starts:
            self.starts.append(first)
        try:
            self._flash.append(self._name(self.starts[-1]), *runs)
        except OSError:
            self._remove_empty()
            raise

    def _remember(self, number: int, record: "Stored") -> None:
        short = len(record) <= _LONGEST_RECENT
        self._recent = self._recent[1 - _RECENT :] + [(number, record)] if short else []

    def _name(self, start: int) -> str:
        return "%s%s-%08d" % (PREFIX, self.id, start)

    def _remove_empty(self) -> None:
        # littlefs commits a new file's name before its content, and the power can fail between.
        # Ctrl-C can stop it after the first newline.
        while self.starts and not self._flash.read(self._name(self.starts[-1]), 0, 2).strip():
            self._flash.discard(self._name(self.starts.pop()))

    def _lines(self, start: int, skip_first: bool, held: int) -> "Iterator[Stored]":
        """A line longer than one read is measured, and then read once: the heap holds one copy."""
        name, offset, begins, reach = self._name(start), 0, 0, min(held // 2, HELD_IN_PLAY)
        while True:
            data = self._flash.read(name, offset, reach)
            is_last = len(data) < reach
            at = 0
            while at <= len(data):
                end = data.find(b"\n", at)
                if end < 0 and not is_last:
                    break
                end = len(data) if end < 0 else end
                size = offset + end - begins
                if size and skip_first:
                    skip_first = False
                elif begins >= offset and size:
                    yield data[at:end]
                elif size > held:
                    yield LongRecord(self._flash, name, begins, min(size, events.LONGEST_RECORD))
                elif size:
                    yield self._flash.read(name, begins, size)
                at, begins = end + 1, offset + end + 1
            if is_last:
                return
            offset = begins if begins > offset else offset + reach


def lines_of(records: "Sequence[Stored]") -> "Iterator[bytes]":
    for record in records:
        yield b"\n"
        yield from [record] if isinstance(record, bytes) else record.pieces()
        yield b"\n"


def _numbered(
    lines: "Iterator[Stored]", latest: int, following: int, last: "int | None"
) -> "Iterator[tuple[int, Stored]]":
    """The records of one file after `latest`. `following` begins the next file, if there is one."""
    unreadable = 0
    for line in lines:
        number = events.number_of(line)
        if number <= latest:
            unreadable += 1
            continue
        for lost in range(latest + 1, number):
            yield lost, events.damaged(lost).record()
        yield number, line
        latest, unreadable = number, 0
    # A damaged record keeps its number, since a copy of it may live elsewhere.
    end = min(latest + unreadable, following - 1) if following else last or latest + unreadable
    for lost in range(latest + 1, end + 1):
        yield lost, events.damaged(lost).record()
