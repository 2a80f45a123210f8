"""What the units below are given: records, and answers to their commands."""

from tablecore.protocol.replication import Assembler, Feed, done
from tablecore.protocol.sender import Sender

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.network.link import Message
    from handheld.storage.journal import Journal


class Service:
    def __init__(self) -> None:
        self._feed = Feed()
        self._assembler = Assembler()

    def records(self, journal: "Journal", count: int, offset: int) -> "Message":
        return self._feed.part(journal, count, offset)

    def command_in(self, part: "Message") -> "list[Any] | None":
        """None until it is whole."""
        return self._assembler.add(part) if Sender(part[1]).is_sound() else None

    def done(self, tag: str, refusal: str) -> "Message":
        return done(tag, refusal)
