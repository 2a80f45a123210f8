"""Runs the emulated processor for an exact stretch of emulated time."""

from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.native._simulator import execute_batch
from rp2040py.rp2040 import RP2040
from rp2040py.utils.logging import ConsoleLogger, LogLevel

from . import fast_core

NANOS_PER_MS = 1_000_000
SYSTEM_HZ = 125_000_000
CYCLE_NANOS = 8
USB_PLL_HZ = 48_000_000


class Engine:
    """Takes the place of rp2040py's Simulator, which is paced by asyncio and the wall clock."""

    def __init__(self) -> None:
        self.rp2040 = RP2040()
        self.rp2040.load_bootrom(BOOTROM_B1)
        self.rp2040.logger = ConsoleLogger(LogLevel.ERROR)
        self.rp2040.simulator = self
        self.rp2040.on_break = self._crash
        self.clock = self.rp2040.clock
        self.stopped = True
        self._deadline = self.clock.create_alarm(self._stop)
        self._sprint = fast_core.load()
        mcu, sio = self.rp2040, memoryview(bytearray(64))
        self._memories = memoryview(mcu.core.registers), mcu.bootrom, mcu.flash, mcu.sram, sio

    def run(self, ms: float) -> None:
        self.stopped = False
        self._deadline.schedule(round(ms * NANOS_PER_MS))
        if self._sprint:
            self._run_fast()
        while not self.stopped:
            execute_batch(self, 1)

    def _run_fast(self) -> None:
        """As `execute_batch`, but with no PIO, which the firmware does not use."""
        core, clock, timer, sprint = self.rp2040.core, self.clock, self.rp2040.timer, self._sprint
        registers, rom, flash, ram, sio = self._memories
        while not self.stopped:
            if core.waiting:
                clock.tick(clock.nanos_to_next_alarm)
                continue
            while core.interrupts_updated:
                core.check_for_interrupts()
            pending = core.pending_interrupts & core.enabled_interrupts or core.pending_pend_sv
            core.apsr, core.pm, nanos, has_signalled, is_stuck = sprint(
                registers, rom, flash, ram, sio, core.apsr, core.pm, pending,
                clock.nanos - timer._epoch_nanos, clock.nanos_to_next_alarm,
            )  # fmt: skip
            core.event_registered |= has_signalled
            clock.tick(nanos)
            if is_stuck:
                clock.tick(core.execute_instruction() * CYCLE_NANOS)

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
