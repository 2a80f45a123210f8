"""Commands on their way to the keeper. Each is sent again and again until it is answered."""

from tablecore.protocol import codec
from tablecore.protocol.frames import CHUNK
from tablecore.protocol.replication import command_part, refusal_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.network.link import Link, Message

_RETRY_MS = 400
_MOST_COMMANDS = 3


class _Command:
    def __init__(self, tag: str, command: "list[Any]") -> None:
        self.tag = tag
        self.refusal: str | None = None
        self._data = codec.dumps(command)
        self._sent = 0
        self._due = 0

    def speak(self, link: "Link", now: int) -> None:
        if self._data and now >= self._due and link.is_idle():
            self.send(link, now)

    def send(self, link: "Link", now: int) -> None:
        link.send(command_part(self.tag, self._data, self._sent))
        self._sent = self._sent + CHUNK if self._sent + CHUNK < len(self._data) else 0
        self._due = now if self._sent else now + _RETRY_MS

    def settle(self, refusal: str) -> None:
        self.refusal, self._data = refusal, b""


class Outbox:
    def __init__(self, link: "Link") -> None:
        self._link = link
        self._commands: list[_Command] = []
        self._now = 0

    def answer(self, tag: str) -> "str | None":
        for command in self._commands:
            if command.tag == tag:
                return command.refusal
        return None

    def post(self, tag: str, command: "list[Any]") -> None:
        if all(each.tag != tag for each in self._commands):
            self._commands = self._commands[1 - _MOST_COMMANDS :] + [_Command(tag, command)]
            # Ahead of the redraw, whose length would tell of the digits that a seal wipes.
            self._commands[-1].send(self._link, self._now)

    def speak(self, now: int) -> None:
        self._now = now
        for command in self._commands:
            command.speak(self._link, now)

    def hear(self, done: "Message") -> bool:
        """Whether it answers one of ours."""
        for command in self._commands:
            if command.tag == done[1]:
                command.settle(refusal_in(done))
                return True
        return False

    def clear(self) -> None:
        self._commands = []
