"""Reads WS2812 frames off a pin, by the width of its pulses."""

from collections.abc import Callable

from rp2040py.gpio_pin import GPIOPinState

LONGEST_ZERO_NANOS = 600
LATCH_NANOS = 50_000


class LedDecoder:
    def __init__(self, mcu, gpio: int, on_frame: Callable[[bytes], None]) -> None:
        self._clock = mcu.clock
        self._on_frame = on_frame
        self._bits = ""
        self._rose_at = 0.0
        self._latch = mcu.clock.create_alarm(self._show)
        mcu.gpio[gpio].add_listener(self._level_changed)

    def _level_changed(self, state: GPIOPinState, before: GPIOPinState) -> None:
        if state == GPIOPinState.HIGH:
            self._rose_at = self._clock.nanos
        elif before == GPIOPinState.HIGH:
            self._bits += "1" if self._clock.nanos - self._rose_at > LONGEST_ZERO_NANOS else "0"
            self._latch.schedule(LATCH_NANOS)

    def _show(self) -> None:
        bits, self._bits = self._bits, ""
        self._on_frame(bytes(int(bits[end - 8 : end], 2) for end in range(8, len(bits) + 1, 8)))
