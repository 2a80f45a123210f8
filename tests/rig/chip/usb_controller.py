"""The chip's USB controller, with the two things that rp2040py leaves out of device mode."""

from collections.abc import Callable

from rp2040py.peripherals import usb

from .engine import NANOS_PER_MS


class UsbController(usb.RPUSBController):
    """Lets the host decide when a packet is taken, and marks the start of each frame.

    MicroPython counts frames after DTR rises, and only then sends what it had buffered.
    """

    def __init__(self, mcu) -> None:
        super().__init__(mcu, "USB")
        self.holds_packet: Callable[[int], bool] | None = None
        self._frame = mcu.clock.create_alarm(self._start_frame)

    def acknowledge(self, endpoint: int) -> None:
        super()._indicate_buffer_ready(endpoint, False)

    def read_uint32(self, offset: int) -> int:
        if offset == usb.SOF_RD:
            self._int_raw &= ~usb.INTR_DEV_SOF
            self.check_interrupts()
        return super().read_uint32(offset)

    def write_uint32(self, offset: int, value: int) -> None:
        super().write_uint32(offset, value)
        if offset == usb.INTE:
            self._frame.schedule(NANOS_PER_MS)

    def _indicate_buffer_ready(self, endpoint: int, out: bool) -> None:
        if out or not self.holds_packet(endpoint):
            super()._indicate_buffer_ready(endpoint, out)

    def _start_frame(self) -> None:
        if self._int_enable & usb.INTR_DEV_SOF:
            self._int_raw |= usb.INTR_DEV_SOF
            self.check_interrupts()
            self._frame.schedule(NANOS_PER_MS)
