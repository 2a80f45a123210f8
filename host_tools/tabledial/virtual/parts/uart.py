"""A UART with the real baud rate, FIFO and buffers, and the cable between two of them."""

import math
from collections import deque
from collections.abc import Callable

FIFO = 32
_BITS_IN_A_BYTE = 10


class Uart:
    def __init__(self, now: Callable[[], float]) -> None:
        self.peer: Uart | None = None
        # Lets a test drop, repeat or corrupt what is written.
        self.tamper: Callable[[bytes], bytes] = lambda data: data
        self.lost = 0
        self._now = now
        self._byte_ms = 1000 * _BITS_IN_A_BYTE / 115_200
        self._rxbuf = self._txbuf = 256
        self._busy_until = 0.0
        self._incoming: deque[tuple[float, bytes]] = deque()  # by when the first byte starts
        self._received = bytearray()
        self._blackouts: deque[list[float]] = deque()  # start, end, and room left in the FIFO

    def configure(self, baud: int, rxbuf: int, txbuf: int) -> "Uart":
        self._byte_ms = 1000 * _BITS_IN_A_BYTE / baud
        self._rxbuf, self._txbuf = rxbuf, txbuf
        self._incoming.clear()
        self._received.clear()
        return self

    def write(self, data: bytes) -> int:
        start = max(self._now(), self._busy_until)
        data = data[: max(0, self._txbuf + FIFO - int((start - self._now()) / self._byte_ms))]
        carried = self.tamper(data)
        self._busy_until = start + max(len(data), len(carried)) * self._byte_ms
        if self.peer and carried:
            self.peer._incoming.append((start, carried))
        return len(data)

    def txdone(self) -> bool:
        return self._now() >= self._busy_until

    def next_input(self) -> float:
        """When there will next be a byte to read."""
        if self._received:
            return self._now()
        return self._incoming[0][0] + self._byte_ms if self._incoming else math.inf

    def any(self) -> int:
        now = self._now()
        while self._incoming and self._incoming[0][0] + self._byte_ms <= now:
            start, data = self._incoming.popleft()
            arrived = min(len(data), max(1, int((now - start) / self._byte_ms)))
            if arrived < len(data):
                self._incoming.appendleft((start + arrived * self._byte_ms, data[arrived:]))
            kept = self._surviving(start, data[:arrived])[: self._rxbuf - len(self._received)]
            self.lost += arrived - len(kept)
            self._received += kept
        while self._blackouts and self._blackouts[0][1] < now - 1000:
            self._blackouts.popleft()
        return len(self._received)

    def read(self, size: int) -> bytes:
        data = bytes(self._received[:size])
        del self._received[:size]
        return data

    def black_out(self, ms: float) -> None:
        """With interrupts off, each FIFO takes or gives its 32 bytes and then stands still."""
        now = self._now()
        self._blackouts.append([now, now + ms, FIFO])
        stall = now + FIFO * self._byte_ms
        if self._busy_until > stall:
            self._busy_until += ms
            if self.peer:
                self.peer._delay(stall, ms)

    def _delay(self, stall: float, ms: float) -> None:
        incoming, self._incoming = self._incoming, deque()
        for start, data in incoming:
            early = max(0, int((stall - start) / self._byte_ms))
            if data[:early]:
                self._incoming.append((start, data[:early]))
            if data[early:]:
                self._incoming.append((start + early * self._byte_ms + ms, data[early:]))

    def _surviving(self, start: float, data: bytes) -> bytes:
        kept, at = bytearray(), 0
        for blackout in self._blackouts:
            first, last = (
                min(len(data), max(at, int((edge - start) / self._byte_ms)))
                for edge in blackout[:2]
            )
            saved = min(last - first, int(blackout[2]))
            blackout[2] -= saved
            kept += data[at : first + saved]
            at = last
        return bytes(kept + data[at:])


def plug(one: Uart, other: Uart) -> None:
    one.peer, other.peer = other, one


def unplug(end: Uart) -> None:
    """What was still on its way is lost."""
    for uart in (end.peer, end):
        if uart:
            uart.any()
            uart._incoming.clear()
            uart.peer = None
