"""One emulated board, as a test sees it. Nothing runs except inside `run` and `run_until`."""

from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random

from rp2040py.device.load_flash import load_uf2
from rp2040py.gpio_pin import GPIOPinState
from rp2040py.peripherals.vreg_and_chip_reset import HAD_POR

from . import image
from .engine import NANOS_PER_MS, Engine, replace_peripheral
from .flash import Flash
from .i2c import I2c
from .i2c_probe import IO_BANK_KEY, ProbedPins
from .leds import LedDecoder
from .rosc import ROSC_KEY, RingOscillator
from .spi import Spi
from .uart import Uart
from .usb_controller import UsbController
from .usb_host import UsbHost

POLL_MS = 0.25
FIRST_ADC_PIN = 26


class Chip:
    """The same image, files, seed and calls always give the same run.

    `slow_flash` makes each erase take 45 ms. Without `usb_host`, it boots as if on a battery.
    """

    def __init__(
        self,
        uf2: Path,
        files: dict[str, bytes],
        seed: int = 0,
        *,
        slow_flash: bool = False,
        usb_host: bool = True,
    ) -> None:
        self.on_i2c: Callable[[int, bytes], None] = lambda address, data: None
        self.on_spi: Callable[[int], None] = lambda byte: None
        self._engine = Engine()
        self._mcu = mcu = self._engine.rp2040
        self._low_pins: set[int] = set()
        self._mend_peripherals(Random(seed), slow_flash)
        self.flash: Flash = mcu.ssi
        self.ram: memoryview = mcu.sram
        self.uarts: list[Uart] = mcu.uart
        self.usb = UsbHost(mcu.usb_ctrl, usb_host)
        load_uf2(uf2, mcu)
        self._storage = image.find_storage(mcu.flash)
        image.write_files(self._storage, files)
        mcu.leave_reset()

    @property
    def now_ms(self) -> float:
        """Emulated time since the first power-on. It keeps counting through a power cycle."""
        return self._engine.clock.nanos / NANOS_PER_MS

    def run(self, ms: float) -> None:
        self._engine.run(ms)

    def run_until(self, predicate: Callable[[], object], timeout_ms: float) -> None:
        """Stop within POLL_MS of `predicate` holding. For exact times, read them in a callback."""
        deadline = self.now_ms + timeout_ms
        while not predicate():
            if self.now_ms >= deadline:
                raise TimeoutError(f"still waiting after {timeout_ms} ms of emulated time")
            self.run(POLL_MS)

    def run_until_asleep(self, timeout_ms: float) -> None:
        """Until the processor waits for an interrupt, as it does in `time.sleep_ms`."""
        self.run_until(lambda: self._mcu.core.waiting, timeout_ms)

    def power_cycle(self) -> None:
        """Lose everything but the flash and the wiring. A flash operation is never torn."""
        mcu = self._mcu
        mcu.enter_reset()
        mcu.sram[:] = bytes(len(mcu.sram))
        mcu.watchdog.reset()
        mcu.vreg_and_chip_reset.record_reset_cause(HAD_POR)
        mcu.leave_reset()

    def files(self) -> dict[str, bytes]:
        return image.read_files(self._storage)

    def free_blocks(self) -> int:
        return image.count_free_blocks(self._storage)

    def appends_that_fit(self, appends: Iterable[tuple[str, bytes]]) -> int:
        """Tried on a copy of the flash, a commit for each (path, data)."""
        return image.count_appends(self._storage, appends)

    def set_pin(self, gpio: int, level: int) -> None:
        """Drive an input that idles high."""
        # rp2040py would report an edge even if the level stayed the same.
        if bool(level) == (gpio in self._low_pins):
            self._low_pins ^= {gpio}
            self._mcu.gpio[gpio].set_input_value(bool(level))

    def set_pin_at(self, when_ms: float, gpio: int, level: int) -> None:
        """Call `set_pin` when `now_ms` reaches `when_ms`, whatever the chip is doing then."""
        if when_ms < self.now_ms:
            raise ValueError(f"{when_ms} ms is in the past: it is now {self.now_ms} ms")
        alarm = self._engine.clock.create_alarm(lambda: self.set_pin(gpio, level))
        alarm.schedule(round((when_ms - self.now_ms) * NANOS_PER_MS))

    def set_millivolts(self, gpio: int, millivolts: float) -> None:
        self._mcu.adc.channel_values[gpio - FIRST_ADC_PIN] = round(millivolts / 3300 * 4095)

    def every(self, ms: float, action: Callable[[], None]) -> None:
        """From now on, whatever the chip is doing."""

        def repeat() -> None:
            action()
            alarm.schedule(round(ms * NANOS_PER_MS))

        alarm = self._engine.clock.create_alarm(repeat)
        repeat()

    def output(self, gpio: int) -> bool:
        """Whether the chip drives a pin high, such as a display's CS or DC during `on_spi`."""
        return self._mcu.gpio[gpio].value == GPIOPinState.HIGH

    def watch_leds(self, gpio: int, on_frame: Callable[[bytes], None]) -> None:
        """Call back with each WS2812 frame sent on a pin, in the order of its bytes on the wire."""
        LedDecoder(self._mcu, gpio, on_frame)

    def usb_write(self, data: bytes) -> None:
        self.usb.write(data)

    def usb_read(self) -> bytes:
        data = bytes(self.usb.received)
        self.usb.received.clear()
        return data

    def _mend_peripherals(self, random: Random, slow_flash: bool) -> None:
        mcu = self._mcu
        mcu.ssi = replace_peripheral(mcu, mcu.ssi, Flash(mcu, random.randbytes(8), slow_flash))
        mcu.usb_ctrl = replace_peripheral(mcu, mcu.usb_ctrl, UsbController(mcu))
        mcu.uart = [replace_peripheral(mcu, stock, Uart(stock)) for stock in mcu.uart]
        mcu.i2c = [
            replace_peripheral(mcu, stock, I2c(stock, lambda *write: self.on_i2c(*write)))
            for stock in mcu.i2c
        ]
        mcu.spi = [
            replace_peripheral(mcu, stock, Spi(stock, lambda byte: self.on_spi(byte)))
            for stock in mcu.spi
        ]
        mcu.peripherals[ROSC_KEY] = RingOscillator(mcu, random)
        mcu.peripherals[IO_BANK_KEY] = ProbedPins(mcu)
