"""Answers `I2C.scan()` and empty writes, which MicroPython bit-bangs past the controller."""

from rp2040py.gpio_pin import GPIOPinState
from rp2040py.peripherals.io import GPIO_CTRL_LAST, RPIO

from .i2c import DEVICE_ADDRESS

IO_BANK_KEY = 0x40014
FUNCTION_I2C = 3


class ProbedPins(RPIO):
    """The pin multiplexer. It puts the device on whichever pins are given to I2C."""

    def __init__(self, mcu) -> None:
        super().__init__(mcu, "IO_BANK0")
        self._sda = self._scl = None
        self._bits: str | None = None  # since the start condition

    def write_uint32(self, offset: int, value: int) -> None:
        super().write_uint32(offset, value)
        if offset > GPIO_CTRL_LAST:
            return
        pin, _ = self.get_pin_from_offset(offset)
        if pin.function_select != FUNCTION_I2C:
            return
        if self._bits is not None:  # a reset cut a probe short
            self._let_go()
        if pin.index % 2 and not self._scl:
            self._scl = pin
            pin.add_listener(self._clock_changed)
        elif not pin.index % 2 and not self._sda:
            self._sda = pin
            pin.add_listener(self._data_changed)

    def _data_changed(self, state: GPIOPinState, _before: GPIOPinState) -> None:
        if state == GPIOPinState.LOW and self._scl and self._scl.value != GPIOPinState.LOW:
            self._bits = ""

    def _clock_changed(self, state: GPIOPinState, before: GPIOPinState) -> None:
        if self._bits is None:
            return
        if before == GPIOPinState.LOW:
            self._bits += "0" if self._sda.value == GPIOPinState.LOW else "1"
        elif state == GPIOPinState.LOW and self._bits == f"{DEVICE_ADDRESS << 1:08b}":
            self._sda.set_input_value(False)
        elif state == GPIOPinState.LOW and len(self._bits) > 8:
            self._let_go()

    def _let_go(self) -> None:
        self._sda.release_input()
        self._bits = None
