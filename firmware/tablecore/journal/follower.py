"""The end that says "journal J, I have N". A Feed answers it."""

from tablecore import events
from tablecore.protocol.frames import unpack
from tablecore.protocol.pile import Pile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Follower:
    """Asks for a journal's records, and hands them over whole, sound and in order."""

    def __init__(self, journal: str, count: int, pile: "Pile | None" = None) -> None:
        self.journal = journal
        self.count = count
        self.available = count  # the latest that the other end has said it holds
        self._pile = pile or Pile()  # what has come of the next record

    def request(self) -> "list[Any]":
        return ["have", self.journal, self.count, self._pile.size]

    def expects(self, part: "list[Any]") -> bool:
        return part[1:4] == self.request()[1:]

    def receive(self, part: "list[Any]") -> "list[Any]":
        """Each as the pile has made it."""
        if not self.expects(part):
            return []
        self.available = part[4]
        lines = unpack(part[5]).split(b"\n")
        rest = lines.pop()
        records: list[Any] = []
        for line in lines:
            self._pile.add(line)
            record = self._pile.take_record()
            event = (
                events.parse(events.outline(record), once=True)
                if events.number_of(record)
                else None
            )
            if event is None or not self._follows(event):
                return records  # and ask for that record again
            records.append(record)
            self.count = event.number
        self._pile.add(rest)
        if self._pile.size > events.LONGEST_RECORD:
            self._pile.clear()
        return records

    def _follows(self, event: events.Event) -> bool:
        # Old history may have been dropped, so a checkpoint can come after a gap.
        after_gap = event.kind in ("checkpoint", "damaged") and event.number > self.count
        return after_gap or event.number == self.count + 1
