"""What the units below are given: records, and answers to their commands."""

from tablecore.protocol.replication import Assembler, Feed, done
from tablecore.protocol.sender import Sender

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from handheld.network.link import Message
    from handheld.storage.journal import Journal


class Service:
    def __init__(self) -> None:
        self._feed = Feed()
        self._assembler = Assembler()

    def records(self, journal: "Journal", count: int, offset: int) -> "Message":
        return self._feed.part(journal, count, offset)

    def answer(
        self, part: "Message", submit: "Callable[[Sender, list[Any]], str | None]"
    ) -> "Message | None":
        """None until the command is whole, and while it waits for the Host."""
        sender = Sender(part[1])
        command = self._assembler.add(part) if sender.is_sound() else None
        refusal = None if command is None else submit(sender, command)
        return None if refusal is None else done(sender.tag, refusal)
