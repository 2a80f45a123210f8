"""A pile that overflows into the flash, so the heap holds little of it however long it grows."""

from handheld.storage import SPOOL_FILE
from handheld.storage.long_record import LongRecord
from handheld.storage.stowage import Stowage
from tablecore import keys
from tablecore.protocol import codec
from tablecore.protocol.pile import Pile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from handheld.storage.shelf import Shelf

ROSTER = b'["roster",['
HELD = 4096  # one block of the flash
LONGEST_JOINED = 1500


class Spool(Pile):
    def __init__(self, shelf: "Shelf", use: str) -> None:
        super().__init__()
        self._shelf, self._flash, self._name = shelf, shelf.flash, SPOOL_FILE + use
        self._spilt = 0
        self._has_file = False

    def add(self, piece: bytes) -> None:
        """Refused if the flash cannot be written."""
        super().add(piece)
        if self.size - self._spilt >= HELD:
            self._spill()

    def clear(self) -> None:
        super().clear()
        self._spilt = 0
        self.remove_file()

    def take_record(self) -> "bytes | LongRecord":
        """A long one lasts until `remove_file`, and must be saved before more are added."""
        if self.size <= LONGEST_JOINED:
            record: bytes | LongRecord = b"".join(self._pieces)
        else:
            self._spill()
            record = self._in_flash()
        self._pieces, self.size, self._spilt = [], 0, 0
        return record

    def take_roster(self) -> "Any":
        """As `take_json`, but its sheets that come as texts stay here, until `clear`."""
        self._spill()
        texts: list[object] = []
        rest, stowage = b"", self.stowage()
        for piece in self._in_flash().pieces(len(ROSTER)):
            rest += piece
            while end := rest.find(b'}"') + 1:  # within a text, every quote is escaped
                text = codec.loads(rest[: end + 1])
                if not isinstance(text, str):
                    break
                texts.append(stowage.stowed(keys.OFF_STAGE, text))
                rest = rest[end + 1 :].lstrip(b", ")
        command = codec.loads(ROSTER + rest.lstrip(b", "))
        return command and ["roster", texts + command[1]] + command[2:]

    def stowage(self) -> Stowage:
        return Stowage(self._flash, self._name)

    def remove_file(self) -> None:
        if self._has_file and not self._spilt:
            self._has_file = False
            self._flash.discard(self._name)

    def _spill(self) -> None:
        if not self._spilt:  # there may be one from a pile that was given up
            self._flash.discard(self._name)
        self._shelf.write(self._flash.append, self._name, self._pieces)
        self._pieces, self._spilt, self._has_file = [], self.size, True

    def _in_flash(self) -> LongRecord:
        return LongRecord(self._flash, self._name, 0, self._spilt)

    def drain(self) -> "Iterator[bytes]":
        yield from self._in_flash().pieces()
        yield from super().drain()
