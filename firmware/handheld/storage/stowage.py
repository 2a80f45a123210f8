"""Leaves a table's long texts in the journal, so that the heap holds only what is in play.

Those are everyone who is off stage, templates, private rolls, and the notes, traits and saved rolls
of those on stage. Each becomes a handle, which `codec.at_hand` reads and `codec.dumps` writes out.
The rest of a sheet on stage is wanted at every click, so only the largest tables do without it.
"""

import struct
from binascii import crc32

from tablecore import keys
from tablecore.protocol import codec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.drivers.flash import Flash

_LONGEST_HELD = 40  # bytes, which take about as much heap as a handle
_STRIDE = 256
_SPAN = "<IHI"  # where a text is, its size and its CRC
_PAGE = 240  # bytes of spans, as a full heap has no gap for them all


class Stowage:
    """For one file of a journal, whose records it must be given in order."""

    def __init__(self, flash: "Flash", name: str) -> None:
        self._name = name
        self._spans = [bytearray()]  # together, they take less than they would in each handle
        self._flash = flash
        self._at = 0  # no text that is still to come lies before this

    def stowed(self, key: str, value: object) -> object:
        """What the table is to hold of a value in a huge record."""
        is_wanted_seldom = keys.holds_sheet(key) or key.startswith(keys.PRIVATE)
        return self._handle(value) if is_wanted_seldom else value

    def stowed_in_part(self, key: str, value: object) -> object:
        """Likewise in any other, where a sheet on stage keeps all but its long texts."""
        if not (isinstance(value, list) and key[0] == keys.SHEET):
            return self.stowed(key, value)
        for place in range(1, len(value)):
            if _is_long(value[place]):
                value[place] = self._handle(value[place])
        return value

    def take_in(self, state: "dict[str, Any]", taken: list[str]) -> None:
        """For a file of its own: adds those keys' values to it, and leaves handles for them."""
        self._flash.append(self._name, (codec.dumps(state[key]) for key in taken))
        for key in taken:
            state[key] = self._handle(state[key])

    def read(self, span: int) -> bytes:
        at, size, crc = struct.unpack_from(_SPAN, self._spans[span // _PAGE], span % _PAGE)
        data = self._flash.read(self._name, at, size)
        if crc32(data) != crc:  # starting afresh finds the damaged record, and does without it
            raise OSError("A sheet has been damaged in flash")
        return data

    def _handle(self, value: object) -> object:
        data, at = codec.dumps(value), self._at
        if len(data) <= _LONGEST_HELD:
            return value
        while window := self._flash.read(self._name, at, len(data) + _STRIDE):
            found = window.find(data)
            if found >= 0:
                self._at = at + found + len(data)
                return self._noted(struct.pack(_SPAN, at + found, len(data), crc32(data)))
            at += _STRIDE
        return value

    def _noted(self, span: bytes) -> "_Handle":
        spans = self._spans
        if len(spans[-1]) == _PAGE:
            spans.append(bytearray())
        spans[-1].extend(span)
        return _Handle(self, (len(spans) - 1) * _PAGE + len(spans[-1]) - len(span))


def _is_long(value: object) -> bool:
    return isinstance(value, str) and len(value) > _LONGEST_HELD // 4  # a letter has up to 4 bytes


class _Handle:
    def __init__(self, stowage: Stowage, span: int) -> None:
        self._stowage, self._span = stowage, span

    def __call__(self) -> object:
        return codec.loads(self._stowage.read(self._span))

    def dumped(self) -> bytes:
        return self._stowage.read(self._span)

    def __eq__(self, other: object) -> bool:
        return self is other or bool(self() == codec.at_hand(other))

    def __repr__(self) -> str:
        """MicroPython's json writes this out as it is."""
        return self._stowage.read(self._span).decode()
