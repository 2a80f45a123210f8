"""JSON behind a CRC-32, the same bytes on every Python. Records and frames are built on it.

Hot paths keep to bytes: for each new str, MicroPython searches all the names that it has loaded,
which takes a third of a millisecond.
"""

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
    _OPTIONS.update(ensure_ascii=False, default=lambda handle: handle())


def at_hand(value: "Any") -> "Any":
    """A handheld leaves its long texts in flash, and its table holds what to call for each."""
    return value() if callable(value) else value


def dumps(value: object) -> bytes:
    return json.dumps(value, **_OPTIONS).encode()


def loads(data: "bytes | bytearray | memoryview") -> "Any":
    """None for anything that is not JSON."""
    try:
        # CPython would take some bytes for UTF-16.
        text: Any = data if _IS_MICROPYTHON else bytes(data).decode()
        return json.loads(text)
    except (ValueError, RuntimeError):  # the latter is nesting past the stack
        return None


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
