"""A link socket and its cable: messages over a UART, without ever waiting."""

from handheld import reserves
from tablecore.protocol import frames

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

BAUD = 115_200
_A_CRUMB = 60  # bytes


class Cable:
    def __init__(self, uart: "Any") -> None:
        """With no UART, a socket that is always empty."""
        self._uart = uart
        self._reader = frames.Reader()

    def receive(self) -> "Sequence[list[Any]]":
        waiting = self._uart.any() if self._uart else 0
        try:
            return self._reader.feed(self._uart.read(waiting) or b"") if waiting else ()
        except MemoryError:  # as good as noise, after which everything is sent again
            self._uart.read(_A_CRUMB)  # or what waits might never fit
            self._reader = frames.Reader()
            return ()

    def send(self, message: "list[Any]") -> None:
        try:
            self.write(frames.encode(message))
        except MemoryError:  # as good as lost
            reserves.release()

    def write(self, frame: bytes) -> int:
        """Returns its milliseconds on the wire. What a full buffer drops is sent again later."""
        if self._uart:
            self._uart.write(frame)
        return (len(frame) * 10_000 + BAUD // 2) // BAUD

    def is_idle(self) -> bool:
        return not self._uart or bool(self._uart.txdone())
