"""The knob and the USB port of an ESP32-S3."""

from handheld.drivers.knob import Knob
from handheld.drivers.usb import Usb
from tablecore.protocol import frames

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from handheld.drivers.clock import Clock


_PACKET = 64
_PACKET_MS = 6  # on the UART
_STALL_MS = 250
_FIRST_SILENCE_MS = 1000
_LONGEST_SILENCE_MS = 32_000


class CountedKnob(Knob):
    """On a hardware counter, as this port has no hard interrupts for pins."""

    def __init__(self, encoder: "Any", a: "Any", b: "Any") -> None:
        """`encoder` counts every edge of both pins, upward when turned clockwise."""
        self._count, self._a, self._b = encoder.value, a.value, b.value
        self.use(half_step=False, swapped=False)

    def use(self, half_step: bool, swapped: bool) -> None:
        super().use(half_step, swapped)
        self._taken = self._count()

    def take(self) -> int:
        count = self._count()
        if count == self._taken:
            return 0
        # A second reading shows that the pins were read at this very count.
        is_at_rest = (self._a() << 1 | self._b()) in self._rests and count == self._count()
        return self._sign * self._clicks(count, is_at_rest)

    def _clicks(self, count: int, is_at_rest: bool) -> int:
        quarters: int = count - self._taken
        if is_at_rest:  # to the nearest click: it may have powered up, or slept, between two
            self._taken = count
            return (quarters + self._edges // 2 - (quarters < 0)) // self._edges
        clicks = quarters // self._edges if quarters > 0 else -(-quarters // self._edges)
        self._taken += clicks * self._edges
        return clicks


class PacedUsb(Usb):
    """Replies wait their turn, and leave a packet at a time while the loop goes on.

    This port's stdout always polls as writable, and yet can block. Every byte is copied to a UART
    at 115,200 baud, and a write waits once that has 128 in hand. A write also waits for 500 ms if
    the desktop has the port open and has stopped reading.
    """

    def __init__(self, stdin: "Any", stdout: "Any", select: "Any", clock: "Clock") -> None:
        super().__init__(stdin, stdout, select)
        self._now = clock.now
        self._waiting: list[bytes] = []
        self._leaving = b""  # the rest of a frame
        self._due = 0  # when the UART has room for another packet
        self._silent_until = 0
        self._silence = _FIRST_SILENCE_MS

    def receive(self) -> "Sequence[list[Any]]":
        requests = super().receive()
        if requests:  # a desktop asks one thing at a time, so it wants no older reply
            self._waiting = []
        elif (self._leaving or self._waiting) and self._now() >= self._due:
            self._write_packet()
        return requests

    def send(self, message: "list[Any]") -> None:
        """Dropped if the desktop has lately stopped reading."""
        if self._now() >= self._silent_until:
            self._waiting.append(frames.encode(message, _PACKET))

    def _write_packet(self) -> None:
        frame, start = self._leaving or self._waiting.pop(0), self._now()
        self._output.write(frame[:_PACKET])  # which claims to have written all, even if it gave up
        self._leaving = frame[_PACKET:]
        self._due = max(self._due, start - _PACKET_MS + 1) + _PACKET_MS
        if self._now() - start < _STALL_MS:
            self._silence = _FIRST_SILENCE_MS
        else:
            self._waiting, self._leaving = [], b""
            self._silent_until = self._now() + self._silence
            self._silence = min(2 * self._silence, _LONGEST_SILENCE_MS)
