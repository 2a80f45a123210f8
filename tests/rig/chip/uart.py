"""A UART that moves bytes at its baud rate, through 32-byte FIFOs.

rp2040py's own holds the transmit interrupt raised, so the image never leaves the handler.
"""

from collections import deque

from rp2040py.peripherals import uart

from .engine import peripheral_hz

FIFO_SIZE = 32
TX_INTERRUPT_LEVEL = 4
BITS_PER_BYTE = 10
FLAG_BUSY = 1 << 3
FLAG_TX_FULL = 1 << 5


class Uart(uart.RPUART):
    def __init__(self, stock: uart.RPUART) -> None:
        super().__init__(stock.rp2040, stock.name, stock.irq, stock.dreq)
        self._tx_fifo: deque[int] = deque()
        self._sent = bytearray()
        self._arriving: deque[int] = deque()
        self._byte_sent = self.rp2040.clock.create_alarm(self._finish_sending)
        self._byte_arrived = self.rp2040.clock.create_alarm(self._finish_receiving)
        self.on_byte = self._queue

    def write(self, data: bytes) -> None:
        """Send to the chip. As on a wire, what it is not ready for is lost."""
        if not self.enabled:
            return
        if data and not self._arriving:
            self._byte_arrived.schedule(self._byte_nanos)
        self._arriving.extend(data)

    def read(self) -> bytes:
        """Take what the chip has sent so far."""
        data = bytes(self._sent)
        self._sent.clear()
        return data

    def reset(self) -> None:
        super().reset()
        self._byte_sent.cancel()
        self._byte_arrived.cancel()
        self._tx_fifo.clear()
        self._arriving.clear()

    @property
    def flags(self) -> int:
        flags = super().flags
        if self._tx_fifo:
            flags = flags & ~uart.TXFE | FLAG_BUSY
        return flags | FLAG_TX_FULL if len(self._tx_fifo) >= FIFO_SIZE else flags

    def check_interrupts(self) -> None:
        self.rp2040.set_interrupt(self.irq, bool(self._interrupt_status & self._interrupt_mask))

    @property
    def _byte_nanos(self) -> int:
        return round(BITS_PER_BYTE * 16 * self.baud_divider * 1e9 / peripheral_hz(self.rp2040))

    def _queue(self, byte: int) -> None:
        if not self._tx_fifo:
            self._byte_sent.schedule(self._byte_nanos)
        self._tx_fifo.append(byte)

    def _finish_sending(self) -> None:
        self._sent.append(self._tx_fifo.popleft())
        if self._tx_fifo:
            self._byte_sent.schedule(self._byte_nanos)
        if len(self._tx_fifo) == TX_INTERRUPT_LEVEL:
            self._interrupt_status |= uart.UARTTXINTR
            self.check_interrupts()

    def _finish_receiving(self) -> None:
        self.feed_byte(self._arriving.popleft())
        if self._arriving:
            self._byte_arrived.schedule(self._byte_nanos)
