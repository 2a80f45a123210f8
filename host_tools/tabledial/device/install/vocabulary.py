"""Modules that hold nothing but the firmware's names, for handheld/memory.py to load in one place.

An .mpy file begins with its names. Loading it has MicroPython learn them, used or not.
"""

from collections import Counter
from collections.abc import Iterable

_HEADER = 4  # bytes
_NAMES_AT_ONCE = 120  # which take about 30 ms to learn, and one byte to count


def modules(compiled: Iterable[bytes], others: Iterable[str], empty: bytes) -> list[bytes]:
    """Each is made of `empty`. They have the names in `compiled`, commonest first, and `others`."""
    uses = Counter(name for module in compiled for name in _names(module)[0])
    uses.update(dict.fromkeys((each.encode() for each in others), 0))
    entries = [_entry(name) for name in sorted(uses, key=lambda name: (-uses[name], name))]
    end = _names(empty)[1]
    pieces = [entries[at : at + _NAMES_AT_ONCE] for at in range(0, len(entries), _NAMES_AT_ONCE)]
    return [
        b"".join([empty[:_HEADER], bytes([empty[_HEADER] + len(piece)]), empty[_HEADER + 1 : end]])
        + b"".join([*piece, empty[end:]])
        for piece in pieces
    ]


def _names(module: bytes) -> tuple[list[bytes], int]:
    """Those that are spelt out, and where their table ends."""
    count, at = _number(module, _HEADER)
    _, at = _number(module, at)  # of constants
    names = []
    for _ in range(count):
        code, at = _number(module, at)
        size, is_built_in = divmod(code, 2)
        if not is_built_in:
            names.append(module[at : at + size])
            at += size + 1
    return names, at


def _entry(name: bytes) -> bytes:
    return bytes([2 * len(name)]) + name + b"\0"


def _number(data: bytes, at: int) -> tuple[int, int]:
    """Seven bits to a byte, the highest first. Also where the next thing is."""
    number = data[at] & 127
    while data[at] > 127:
        at += 1
        number = number << 7 | data[at] & 127
    return number, at + 1
