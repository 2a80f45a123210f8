"""Storage that writes nothing while the cells are flat."""

from handheld.drivers.flash import Flash
from handheld.storage.shelf import Shelf
from tablecore.checks import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from typing_extensions import Unpack

    from handheld.cells.gauge import Gauge
    from handheld.storage.shelf import Given

# The same words reach its own screen, a follower's and the desktop.
FLAT = "The handheld that keeps the table has flat batteries. Plug in its USB, and try again"


class PatientFlash(Flash):
    """A small file, such as the settings, waits in RAM until there is power to write it."""

    def __init__(self, os: "Any", open_file: "Callable[[str, str], Any]", gauge: "Gauge") -> None:
        super().__init__(os, open_file)
        self._gauge = gauge
        self._held: dict[str, bytes | None] = {}  # None to remove it

    def read(self, name: str, offset: int = 0, size: int = -1) -> bytes:
        if name not in self._held:
            return super().read(name, offset, size)
        rest = (self._held[name] or b"")[offset:]
        return rest if size < 0 else rest[:size]

    def replace(self, name: str, data: bytes) -> None:
        self._held[name] = data
        self.catch_up()

    def remove(self, name: str) -> None:
        self._held[name] = None
        self.catch_up()

    def catch_up(self) -> None:
        while self._held and not self._gauge.is_flat():
            self._write_one()

    def insist_on_power(self) -> None:
        if self._gauge.is_flat():
            raise Refused(FLAT)
        self.catch_up()

    def _write_one(self) -> None:
        name, data = self._held.popitem()
        if data is not None:
            super().replace(name, data)
        elif self.has(name):
            super().remove(name)


class CarefulShelf(Shelf):
    """An event is refused whole, so all that was shown has been saved."""

    def __init__(self, flash: PatientFlash, *given: "Any") -> None:
        self._insist_on_power = flash.insist_on_power
        super().__init__(flash, *given)

    def tidy(self) -> None:
        try:
            super().tidy()
        except Refused:
            self._room_checked = -1  # next time

    def make_room(self, synced_only: bool) -> None:
        self._insist_on_power()
        super().make_room(synced_only)

    def discard(self, journal: str) -> None:
        self._insist_on_power()
        super().discard(journal)

    def write(self, write: "Callable[[Unpack[Given]], None]", *given: "Unpack[Given]") -> None:
        self._insist_on_power()
        super().write(write, *given)
