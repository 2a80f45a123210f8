"""An I2C controller whose transfers take bus time, with one write-only device on its bus."""

from collections.abc import Callable

from rp2040py.peripherals import i2c

from .engine import SYSTEM_HZ, skip_busy_wait

DEVICE_ADDRESS = 0x3C
BITS_PER_BYTE = 9  # eight, and the acknowledgement


class I2c(i2c.RPI2C):
    def __init__(self, stock: i2c.RPI2C, on_write: Callable[[int, bytes], None]) -> None:
        super().__init__(stock.rp2040, stock.name, stock.irq)
        self._on_write = on_write
        self._written = bytearray()
        self._after_byte: Callable[[], None] | None = None
        self._byte_done = self.rp2040.clock.create_alarm(lambda: self._after_byte())
        self.on_connect = self._send_address
        self.on_write_byte = self._send_data
        self.on_stop = self._end_transaction

    def reset(self) -> None:
        super().reset()
        self._byte_done.cancel()
        self._written.clear()

    def read_uint32(self, offset: int) -> int:
        if offset != i2c.IC_RAW_INTR_STAT:
            return super().read_uint32(offset)
        # The SDK sets TX_EMPTY_CTRL, which makes "empty" wait for the byte to leave the wire.
        if self._busy:
            skip_busy_wait(self.rp2040)
        return self.int_raw & ~i2c.R_TX_EMPTY if self._busy else self.int_raw | i2c.R_TX_EMPTY

    def _send_address(self, address: int, mode: i2c.I2CMode) -> None:
        acknowledged = address == DEVICE_ADDRESS and mode == i2c.I2CMode.WRITE
        self._clock_out_byte(lambda: self.complete_connect(acknowledged))

    def _send_data(self, byte: int) -> None:
        self._written.append(byte)
        self._clock_out_byte(lambda: self.complete_write(True))

    def _clock_out_byte(self, then: Callable[[], None]) -> None:
        cycles = BITS_PER_BYTE * (self.scl_low_period + self.scl_high_period)
        self._after_byte = then
        self._byte_done.schedule(cycles * 1e9 / SYSTEM_HZ)

    def _end_transaction(self) -> None:
        data = bytes(self._written)
        self._written.clear()
        self.complete_stop()
        if data:
            self._on_write(DEVICE_ADDRESS, data)
