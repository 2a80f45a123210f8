"""JSON behind a CRC-32, the same bytes on every Python. Records and frames are built on it.

Hot paths keep to bytes: for each new str, MicroPython searches all the names that it has loaded,
which takes a third of a millisecond.
"""

import io
import json
import sys
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

_SPACE = 32
_IS_MICROPYTHON = sys.implementation.name == "micropython"

# MicroPython always writes UTF-8, and would misread CPython's surrogate escapes.
_OPTIONS: "dict[str, Any]" = {"separators": (",", ":")}
if not _IS_MICROPYTHON:
    _OPTIONS["ensure_ascii"] = False


def dumps(value: object) -> bytes:
    return json.dumps(value, **_OPTIONS).encode()


def loads(data: "bytes | memoryview") -> "Any":
    """None for anything that is not JSON."""
    try:
        # CPython would take some bytes for UTF-16.
        text: Any = data if _IS_MICROPYTHON else bytes(data).decode()
        return json.loads(text)
    except (ValueError, RuntimeError):  # the latter is nesting past the stack
        return None


def loads_pieces(pieces: list[bytes]) -> "Any":
    """As loads(b"".join(pieces)). On the chip, each piece is let go as it is read."""
    if not _IS_MICROPYTHON or len(pieces) == 1:
        return loads(b"".join(pieces))
    try:
        stream: Any = _Draining(pieces)
        return json.load(stream)
    except ValueError:
        return None


class _Draining(io.IOBase):
    def __init__(self, pieces: list[bytes]) -> None:
        self._pieces = pieces
        self._at = 0

    def readinto(self, buffer: bytearray) -> int:
        """MicroPython's parser asks for one byte at a time."""
        pieces = self._pieces
        if not pieces:
            return 0
        buffer[0] = pieces[0][self._at]
        self._at += 1
        if self._at == len(pieces[0]):
            self._at = 0
            pieces.pop(0)
        return 1


def checksum(data: "bytes | memoryview", after: bytes = b"") -> bytes:
    """Of the data, or of `after` and then the data."""
    return b"%08x" % crc32(data, crc32(after))


def guard(body: bytes) -> bytes:
    return checksum(body) + b" " + body


def guard_pieces(pieces: list[bytes]) -> bytes:
    """As guard(b"".join(pieces)), with the whole made only once."""
    return b"".join([guard_of(pieces)] + pieces)


def guard_of(pieces: "Iterable[bytes]") -> bytes:
    crc = 0
    for piece in pieces:
        crc = crc32(piece, crc)
    return b"%08x " % crc


def is_sound(line: bytes) -> bool:
    """Whether a guarded line is undamaged. It copies nothing, as garbage is dear on the chip."""
    return len(line) > 9 and line[8] == _SPACE and line.startswith(checksum(memoryview(line)[9:]))


def unguard(line: bytes) -> "bytes | None":
    """The body of a guarded line, or None if it is damaged."""
    return line[9:] if is_sound(line) else None


def has_shape(value: object, types: "tuple[type, ...]") -> bool:
    return isinstance(value, list) and tuple(map(type, value)) == types
