"""The end that says "journal J, I have N". A Feed answers it."""

from tablecore import events
from tablecore.protocol.frames import unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tablecore.events import Join


class Follower:
    """Asks for a journal's records, and hands them over whole, sound and in order."""

    def __init__(self, journal: str, count: int, join: "Join" = b"".join) -> None:
        self.journal = journal
        self._join = join
        self.count = count
        self.available = count  # the latest that the other end has said it holds
        self._partial: list[bytes] = []  # joined only once, as a record may be long
        self._offset = 0

    def request(self) -> "list[Any]":
        return ["have", self.journal, self.count, self._offset]

    def expects(self, part: "list[Any]") -> bool:
        return part[1:4] == self.request()[1:]

    def receive(self, part: "list[Any]") -> "list[Any]":
        """Each as `join` has made it."""
        if not self.expects(part):
            return []
        self.available = part[4]
        lines = unpack(part[5]).split(b"\n")
        rest = lines.pop()
        records: list[Any] = []
        for line in lines:
            record = self._join(self._partial + [line])
            self._partial, self._offset = [], 0
            event = events.decode(events.outline(record)) if events.number_of(record) else None
            if event is None or not self._follows(event):
                return records  # and ask for that record again
            records.append(record)
            self.count = event.number
        self._partial.append(rest)
        self._offset += len(rest)
        if self._offset > events.LONGEST_RECORD:
            self._partial, self._offset = [], 0
        return records

    def _follows(self, event: events.Event) -> bool:
        # Old history may have been dropped, so a checkpoint can come after a gap.
        after_gap = event.kind in ("checkpoint", "damaged") and event.number > self.count
        return after_gap or event.number == self.count + 1
