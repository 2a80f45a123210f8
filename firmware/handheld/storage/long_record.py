"""Records that are read as they are sliced, since in play no gap is sure to hold one whole."""

from tablecore import events
from tablecore.protocol import codec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import Any

    from handheld.drivers.flash import Flash

_PIECE = 512
_BATCH = 512
_GUARD = len("00000000 ")


class LongRecord:
    def __init__(self, flash: "Flash", name: str, offset: int, size: int) -> None:
        self._flash, self._name, self._offset = flash, name, offset
        self._size = size
        self._number = -1

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, span: slice) -> bytes:
        start, stop = span.start or 0, min(span.stop, self._size)
        return self._flash.read(self._name, self._offset + start, max(0, stop - start))

    def pieces(self, start: int = 0) -> "Iterator[bytes]":
        for at in range(start, self._size, _PIECE):
            yield self[at : at + _PIECE]

    def number(self) -> int:
        """As events.number_of."""
        if self._number < 0:
            guard, _, digits = events.mark_of(self).partition(b"[")
            is_sound = guard == codec.guard_of(self.pieces(_GUARD)) and digits.isdigit()
            self._number = int(digits) if is_sound else 0
        return self._number

    def changes(self) -> "Iterator[list[Any]]":
        return self.rows(events.end_of_facts(self) + len("],["), 3)

    def rows(self, at: int, width: int) -> "Generator[list[Any], None, bool]":
        """Of the list that ends it, and whether all could be read. Each begins with a text.

        They are parsed in batches. A cut inside a row does not parse, and is moved on. Nothing of
        one batch is held beside the next, as a full heap has few gaps so long.
        """
        end, searched = self._size - len("]]"), at
        while at < end:
            cut = end if searched + _BATCH >= end else self._cut(searched, searched == at)
            if cut == searched:
                searched += _BATCH - len("], [")
                continue
            batch, searched = self._parsed(at, cut), cut
            # MicroPython 1.24 forgives one bracket left open.
            if batch and isinstance(batch[-1], list) and len(batch[-1]) == width:
                while batch:
                    yield batch.pop(0)
                at = searched = cut + 1
            elif cut == end:
                return False
        return True

    def _cut(self, at: int, wants_last: bool) -> int:
        """Where a row seems to end within a batch from there, or else there."""
        window = self[at : at + _BATCH]
        find = window.rfind if wants_last else window.find
        return at + max(find(b'],["'), find(b'], ["')) + 1

    def _parsed(self, at: int, cut: int) -> "Any":
        data = bytearray(cut - at + 2)
        data[0], data[-1] = b"[]"
        for start in range(at, cut, _PIECE):
            stop = min(cut, start + _PIECE)
            data[start - at + 1 : stop - at + 1] = self[start:stop]
        return codec.loads(data)
