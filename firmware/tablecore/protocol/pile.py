"""A record or a command that arrives in pieces. The heap may have no gap that would hold it."""

import io
import json
import sys

from tablecore.protocol import codec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from tablecore.events import Stored


class Pile:
    def __init__(self) -> None:
        self.size = 0
        self._pieces: list[bytes] = []

    def add(self, piece: bytes) -> None:
        self._pieces.append(piece)
        self.size += len(piece)

    def clear(self) -> None:
        self._pieces, self.size = [], 0

    def take_record(self) -> "Stored":
        record = b"".join(self._pieces)
        self.clear()
        return record

    def take_json(self) -> "Any":
        """None for anything else. On the chip, each piece is let go as it is read."""
        try:
            if sys.implementation.name != "micropython":
                return codec.loads(b"".join(self.drain()))
            stream: Any = _Stream(self.drain())
            return json.load(stream)
        except (ValueError, RuntimeError):  # the latter is nesting past the stack
            return None
        finally:
            self.clear()

    def drain(self) -> "Iterator[bytes]":
        while self._pieces:
            yield self._pieces.pop(0)


class _Stream(io.IOBase):
    def __init__(self, pieces: "Iterator[bytes]") -> None:
        self._bytes = (byte for piece in pieces for byte in piece)

    def readinto(self, buffer: bytearray) -> int:
        """MicroPython's parser asks for one byte at a time."""
        for byte in self._bytes:
            buffer[0] = byte
            return 1
        return 0
