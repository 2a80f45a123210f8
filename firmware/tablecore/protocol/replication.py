"""The answer to "journal J, I have N", and both ends of commands too long for one frame."""

from tablecore import events
from tablecore.protocol import codec
from tablecore.protocol.frames import CHUNK, pack, unpack
from tablecore.protocol.pile import Pile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any, Protocol

    from tablecore.events import Stored

    class Source(Protocol):
        id: str

        def last(self) -> int: ...

        def records(self, first: int) -> Iterator[tuple[int, Stored]]: ...


LONGEST_COMMAND = 32_000  # a restore of the largest table of any release fits
BURST = 24  # parts that one "burst" asks for
_LONGEST_REFUSAL = 132


class Feed:
    """Answers a Follower. It keeps its place, so that a long copy reads the journal once."""

    def __init__(self) -> None:
        self._journal = ""
        self._count = 0
        self._ahead: list[tuple[int, Stored]] = []  # read already, and next after _count
        self._rest: Iterator[tuple[int, Stored]] = iter(())

    def part(self, source: "Source", count: int, offset: int) -> "list[Any]":
        while self._ahead and self._ahead[0][0] <= count:
            self._count = self._ahead.pop(0)[0]
        if (self._journal, self._count) != (source.id, count):
            self._journal, self._count, self._ahead, self._rest = source.id, count, [], iter(())
        sound = 0 <= offset <= events.LONGEST_RECORD and count >= 0
        data = self._chunk(source, offset) if sound else b""
        return ["part", source.id, count, offset, source.last(), pack(data)]

    def _chunk(self, source: "Source", offset: int) -> bytes:
        data, index, ahead = b"", 0, self._ahead
        while len(data) < CHUNK and (index < len(ahead) or self._read(source)):
            line = ahead[index][1]
            if offset <= len(line):
                data += line[offset : offset + CHUNK - len(data)]
                data += b"\n" if len(data) < CHUNK else b""
            offset, index = max(0, offset - len(line) - 1), index + 1
        return data

    def _read(self, source: "Source") -> bool:
        latest = self._ahead[-1][0] if self._ahead else self._count
        if latest >= source.last():
            self._rest = iter(())
            return False
        return self._take() or self._take(source.records(latest + 1))

    def _take(self, rest: "Iterator[tuple[int, Stored]] | None" = None) -> bool:
        self._rest = rest or self._rest
        for numbered in self._rest:
            self._ahead.append(numbered)
            return True
        return False


def spelled_out(message: "list[Any]") -> "list[list[Any]]":
    """A "burst" is short for a row of "have"s, as a request costs more to read than to answer."""
    if message[0] != "burst":
        return [message]
    _, journal, count, offset = message
    return [["have", journal, count, offset + CHUNK * index] for index in range(BURST)]


def command_parts(tag: str, command: "list[Any]") -> "list[list[Any]]":
    data = codec.dumps(command)
    return [command_part(tag, data, start) for start in range(0, len(data), CHUNK)]


def command_part(tag: str, data: bytes, start: int) -> "list[Any]":
    return ["do", tag, start, len(data), pack(data[start : start + CHUNK])]


def done(tag: str, refusal: str) -> "list[Any]":
    while len(refusal.encode()) > _LONGEST_REFUSAL:
        refusal = refusal[:_LONGEST_REFUSAL][:-2] + "…"
    return ["done", tag, pack(refusal.encode())]


def report_part(report: bytes, offset: int) -> "list[Any]":
    offset = min(max(0, offset), len(report))
    return ["report", offset, len(report), pack(report[offset : offset + CHUNK])]


def refusal_in(message: "list[Any]") -> str:
    try:
        return unpack(message[2]).decode()
    except ValueError:
        return "Refused"


class Assembler:
    """Joins the parts of one long command at a time. A short one passes without disturbing it."""

    def __init__(self, pile: "Pile | None" = None) -> None:
        self._tag = ""
        self._pile = pile or Pile()

    def add(self, part: "list[Any]", is_parsed: bool = True) -> "list[Any] | None":
        """The command, once it is whole; [] if it is no command at all, or is too long.

        Unless it `is_parsed`, it is left in the pile, and reads as [].
        """
        _, tag, offset, total, packed = part
        piece, pile = unpack(packed), self._pile
        if total > LONGEST_COMMAND or not piece:
            return []
        is_short = is_parsed and not offset and len(piece) >= total
        if not is_short:
            if not offset and tag != self._tag:
                self._tag = tag
                pile.clear()
            if tag != self._tag or offset != pile.size:
                return None
            pile.add(piece)
            if pile.size < total:
                return None
            self._tag = ""
        if not is_parsed:
            return []
        try:
            command = codec.loads(piece) if is_short else pile.take_json()
        except MemoryError:
            return []
        return command if isinstance(command, list) else []
