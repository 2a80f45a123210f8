"""Fetches what a neighbour has of a journal, once it is sure that both hold one history."""

from handheld.storage.spool import LONGEST_JOINED, Spool
from tablecore import events
from tablecore.checks import Refused
from tablecore.journal.follower import Follower
from tablecore.protocol.frames import unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.network.link import Link, Message
    from handheld.storage.journal import Journal
    from handheld.storage.shelf import Shelf

_RETRY_MS = 150


class Copier:
    def __init__(self, link: "Link", shelf: "Shelf", journal: "Journal") -> None:
        self.journal = journal
        # Whether the neighbour has our latest sound record. None until it has answered.
        self.agrees: bool | None = None if journal.mark else True
        self._link = link
        self._shelf = shelf
        self._available = 0
        self._ask_at = 0
        self._unsaved: list[events.Stored] = []
        self._spool = Spool(shelf, "record")
        self._start()

    def learn(self, available: int) -> None:
        if self._unsaved and available <= self._follower.count:
            self._start()  # the neighbour has gone back, so the rest of this batch will never come
        if available > self._available:
            self._available, self._ask_at = available, 0

    def speak(self, now: int) -> None:
        if now >= self._ask_at and self._available > self._follower.count:
            self._link.send(self._follower.request())
            self._ask_at = now + _RETRY_MS

    def hear(self, part: "Message") -> bool:
        """Whether anything has come of it."""
        follower = self._follower
        if not follower.expects(part):
            return False
        if not self.agrees:
            self.agrees = self._matches(unpack(part[5]))
            self._start()
            self.learn(part[4] if self.agrees else 0)
            return True
        if not part[5]:  # it has gone back, and the record that was under way is now a shorter one
            self._start()
            return False
        try:
            self._unsaved += follower.receive(part)
            self._available, self._ask_at = follower.available, 0
            is_batch = sum(map(len, self._unsaved)) > LONGEST_JOINED  # as any that is spooled is
            if not self._unsaved or not (is_batch or follower.count >= follower.available):
                return False
            records, self._unsaved = self._unsaved, []
            self._shelf.copy(self.journal, records)
            self._spool.remove_file()
        except Refused:  # the flash is full, which the screen takes up with the player
            self._start()
        return True

    def _matches(self, data: bytes) -> bool:
        """A record that the neighbour has lost or dropped proves nothing either way."""
        ours, theirs = self.journal.mark, events.mark_of(data)
        lost = data.startswith(b',"damaged"', len(theirs))
        return theirs == ours or lost or _number(theirs) != _number(ours)

    def _start(self) -> None:
        journal = self.journal
        count = journal.table.count if self.agrees else int(_number(journal.mark)) - 1
        self._spool.clear()
        self._follower = Follower(journal.id, count, self._spool)
        self._unsaved, self._available = [], 0


def _number(mark: bytes) -> bytes:
    return mark.split(b"[")[-1]
