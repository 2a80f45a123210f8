"""Runs the emulated processor for an exact stretch of emulated time."""

import operator

from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.native._simulator import execute_batch
from rp2040py.rp2040 import RP2040
from rp2040py.utils.logging import ConsoleLogger, LogLevel

NANOS_PER_MS = 1_000_000
SYSTEM_HZ = 125_000_000
USB_PLL_HZ = 48_000_000


class Engine:
    """Takes the place of rp2040py's Simulator, which is paced by asyncio and the wall clock."""

    def __init__(self) -> None:
        self.rp2040 = RP2040()
        self.rp2040.load_bootrom(BOOTROM_B1)
        self.rp2040.logger = ConsoleLogger(LogLevel.ERROR)
        self.rp2040.simulator = self
        self.rp2040.on_break = self._crash
        # Called at every function call, and unused: a built-in is cheaper than the default lambda.
        self.rp2040.core.bl_taken = operator.is_
        self.clock = self.rp2040.clock
        self.stopped = True
        self._deadline = self.clock.create_alarm(self._stop)

    def run(self, ms: float) -> None:
        self.stopped = False
        self._deadline.schedule(round(ms * NANOS_PER_MS))
        while not self.stopped:
            execute_batch(self, 1)

    def _stop(self) -> None:
        self.stopped = True

    def _crash(self, _code: int) -> None:
        raise RuntimeError(f"the image panicked at {self.rp2040.core.pc:#x}")


def replace_peripheral(mcu: RP2040, stock, mended):
    """Map `mended` at the address of `stock`, and return it."""
    (address,) = (address for address, block in mcu.peripherals.items() if block is stock)
    mcu.peripherals[address] = mended
    return mended


def skip_busy_wait(mcu: RP2040) -> None:
    """Jump to the next thing that can happen, as the processor only polls until then."""
    mcu.clock.tick(mcu.clock.nanos_to_next_alarm)


def peripheral_hz(mcu: RP2040) -> int:
    """The clock of the UARTs and SPIs. rp2040py ignores which source the image picked."""
    source = mcu.clocks.peri_ctrl >> 5 & 7
    return USB_PLL_HZ if source == 2 else SYSTEM_HZ
