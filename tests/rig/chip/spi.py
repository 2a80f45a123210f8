"""An SPI controller whose transfers take bus time."""

from collections.abc import Callable

from rp2040py.peripherals import spi

from .engine import peripheral_hz


class Spi(spi.RPSPI):
    def __init__(self, stock: spi.RPSPI, on_byte: Callable[[int], None]) -> None:
        super().__init__(stock.rp2040, stock.name, stock.irq, stock.dreq)
        self._on_byte = on_byte
        self._shifting = 0
        self._byte_done = self.rp2040.clock.create_alarm(self._finish_byte)
        self.on_transmit = self._start_byte

    def reset(self) -> None:
        super().reset()
        self._byte_done.cancel()

    def _start_byte(self, byte: int) -> None:
        self._shifting = byte
        self.rp2040.clk_peri = peripheral_hz(self.rp2040)
        self._byte_done.schedule(round(self.data_bits * 1e9 / self.clock_frequency))

    def _finish_byte(self) -> None:
        self._on_byte(self._shifting)
        self.complete_transmit(0)
