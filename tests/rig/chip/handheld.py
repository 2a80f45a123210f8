"""The installed firmware on an emulated Pico, with a player at its keys."""

from binascii import crc32
from contextlib import suppress
from pathlib import Path
from random import Random

from handheld.boards import CHOICE_FILE
from handheld.drivers.flash import FOLDER
from handheld.drivers.keys import HOLD_MS
from handheld.storage import FAULT_FILE
from tabledial.client import Client
from tabledial.virtual import unit as units
from tabledial.virtual.board import Board
from tabledial.virtual.gamer import Gamer
from tabledial.virtual.parts.filesystem import Filesystem
from tests.rig import builds

from .chip import Chip
from .serial_port import SerialPort

# The chip's unit id, which a journal must name for the chip to be its keeper.
UNIT = f"{crc32(Random(0).randbytes(8)) & 0xFFFFFF:06x}"

_STEP_MS = 4
_ROOMY = 4096
_TAP_MS = 25  # just past the debounce: emulated time is dear
_BUSY_MS, _COLLECTION_MS = 200, 35  # for which the firmware may not poll its keys
_DEAF_MS = 260  # how long the firmware ignores input after a seal or a reveal


class ChipBoard(Board):
    """The virtual board's display, ring and knob, wired to the chip and kept to its clock."""

    def __init__(self, chip: Chip, has_cells: bool) -> None:
        super().__init__("pico", None, Filesystem(), has_cells)
        self.chip = chip
        if has_cells:
            chip.set_pin(self.pins.CELLS["fitted"], 0)
            chip.set_millivolts(self.pins.CELLS["gauge"], self.millivolts(self.pins.CELLS["gauge"]))
        self.drawn_at = 0.0  # when the latest write that changed the display left the bus
        chip.on_i2c = self._draw
        chip.watch_leds(self.pins.RING_PIN, lambda frame: setattr(self, "strip", frame))

    def set_pin(self, pin: int, level: int, delay: float = 0) -> None:
        self.chip.set_pin_at(self.chip.now_ms + delay, pin, level)

    def turn(self, clicks: int, edge_ms: float = 2) -> float:
        self.now = self.chip.now_ms
        return super().turn(clicks, edge_ms)

    def run_until(self, until: float) -> None:
        self.chip.run(max(0.0, until - self.chip.now_ms))
        self.now = self.chip.now_ms

    def _draw(self, _address: int, transaction: bytes) -> None:
        changes = self.display.changes
        self.display.i2c(transaction)
        if self.display.changes != changes:
            self.drawn_at = self.chip.now_ms


class ChipPlayer(Gamer):
    """`stored` is what the firmware's own folder holds at power-on, by file name.

    `files` are put beside the firmware or in its place, by path.
    """

    def __init__(
        self,
        uf2: Path,
        stored: dict[str, bytes] | None = None,
        slow_flash: bool = False,
        files: dict[str, bytes] | None = None,
        has_cells: bool = False,
    ) -> None:
        stored = (stored or {}) | ({CHOICE_FILE: b"pico alkaline"} if has_cells else {})
        own = {f"{FOLDER}/{name}": data for name, data in stored.items()}
        files = builds.files("pico", has_cells) | own | (files or {})
        self.chip = Chip(uf2, files, slow_flash=slow_flash)
        self.board: ChipBoard = ChipBoard(self.chip, has_cells)
        super().__init__(self.board, self.board.run_until)

    def wait(self, ms: float) -> None:
        self.board.run_until(self.chip.now_ms + ms)  # the serial port also runs the chip

    def run_beside(self, unit: units.Unit) -> None:
        """A virtual handheld keeps step from now on, and `units.link` can cable it to this one."""
        ends = list(zip(self.board.uarts, self.chip.uarts, strict=True))
        for socket, _ in ends:  # the chip's own UART is what takes time
            socket.configure(10**9, _ROOMY, _ROOMY)

        def keep_step() -> None:
            self.board.now = self.chip.now_ms
            for socket, uart in ends:
                socket.write(uart.read())
                uart.write(socket.read(socket.any()))
            units.run([unit], self.chip.now_ms)

        self.chip.every(_STEP_MS, keep_step)

    def await_home(self) -> None:
        self.expect("OK:menu", within=5000)
        self.settle()

    def settle(self, timeout_ms: float = 90_000) -> None:
        """Wait until the firmware has nothing left to do, and sleeps between its polls."""
        for _ in range(2):  # it sleeps once between drawing and collecting garbage
            self.wait(3)
            self.chip.run_until_asleep(timeout_ms)
        self.wait(0)

    def turn(self, clicks: int) -> None:
        self.inputs += 1
        self.wait(self.board.turn(clicks, edge_ms=0.5))
        self.settle()

    def reboot(self) -> None:
        self.chip.power_cycle()
        self.board.lose_power()
        self.wait(0)  # the serial port may have run the chip past the board's clock

    def stored(self) -> dict[str, bytes]:
        prefix = FOLDER[1:] + "/"
        files = self.chip.files().items()
        return {path.removeprefix(prefix): data for path, data in files if path.startswith(prefix)}

    def check_for_faults(self) -> None:
        if fault := self.stored().get(FAULT_FILE):
            raise RuntimeError(f"The firmware raised: {fault.decode()}")

    def connect(self) -> tuple[Client, SerialPort]:
        port = SerialPort(self.chip)
        return Client(port, clock=port.monotonic), port

    def _press(self, key: str, ms: float) -> None:
        self.inputs += 1
        self.settle()
        self.board.set_key(key, True)
        self.wait(_TAP_MS if ms < HOLD_MS else ms)
        if key == "ok" or ms >= HOLD_MS:  # a key is held until something comes of it
            self.settle()
        else:  # a screen that is slow to open must not make a long press of it
            with suppress(TimeoutError):
                self.chip.run_until_asleep(_BUSY_MS)
            self.wait(_COLLECTION_MS)
        self.board.set_key(key, False)
        self.wait(_TAP_MS)
        self.settle()
        if "🔒" in self.screen() or "Pass to" in self.screen():
            self.wait(_DEAF_MS)
