"""Virtual handhelds, alone or on a chain, in simulated time."""

import os
from collections.abc import Callable, Sequence

from handheld.app import App
from handheld.network.node import Node
from tabledial.virtual.board import Board
from tabledial.virtual.parts import uart
from tabledial.virtual.parts.filesystem import Filesystem
from tabledial.virtual.platform import load_wiring

_LOOP_MS = 0.3  # what one idle pass of the firmware's loop takes on the chip


class Unit:
    """The firmware on a board. Where main.py would loop for ever, `step` makes one pass."""

    def __init__(
        self,
        flash: Filesystem | None = None,
        number: int = 0,
        urandom: Callable[[int], bytes] = os.urandom,
        model: str = "pico",
        controller: str | None = None,
        cells: str | None = None,
        firmware: type[App] = App,
    ) -> None:
        """With `cells`, "alkaline" or "nimh", it has a bay and runs from `board.cells`."""
        flash = flash or Filesystem()
        words = " ".join(filter(None, (model, controller, cells)))
        if words != "pico":
            flash.files.setdefault("board.txt", words.encode() + b"\n")
        self.board = Board(model, controller, flash, has_cells=bool(cells))
        self._awaits_power = False
        self._firmware = firmware
        self.app: App | None = None
        self._unit_id = b"virtual" + bytes([number])
        self._urandom = urandom
        self.power_on()

    def power_on(self) -> None:
        wiring = load_wiring(self.board, self._unit_id, self._urandom)
        self.hardware = wiring["connect"]()
        self.app, self._awaits_power = self._firmware(self.hardware), False

    def power_off(self) -> None:
        self.app, self._awaits_power = None, False
        self.board.lose_power()

    def node(self) -> Node | None:
        """None while the firmware is starting, or has stopped."""
        return self.app.session.node if self.app and self.app.session else None

    def step(self) -> None:
        if self.app and not self.board.has_power():
            self.power_off()
            self._awaits_power = True
        elif self._awaits_power and self.board.has_power():
            self.power_on()
        if self.app:
            self.app.step()
        self.board.spend(_LOOP_MS if self.app else 10)


def run(units: Sequence[Unit], until: float) -> None:
    """Always step whichever unit is furthest behind, so that none hears from the future."""
    while (unit := min(units, key=_clock)).board.now < until:
        unit.step()


def link(first: Unit, second: Unit) -> None:
    """A cable from the first's OUT to the second's IN."""
    uart.plug(first.board.socket("out"), second.board.socket("in"))


def unlink(first: Unit) -> None:
    """Pull the cable out of its OUT."""
    uart.unplug(first.board.socket("out"))


def _clock(unit: Unit) -> float:
    return unit.board.now
