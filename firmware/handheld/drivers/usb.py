"""Messages over the USB serial port, which is also the REPL's: Ctrl-C stays on for mpremote."""

from tablecore.protocol import frames

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

_PACKET = 64


class Usb:
    def __init__(self, stdin: "Any", stdout: "Any", select: "Any") -> None:
        self._read, self._output = stdin.buffer.read, stdout.buffer  # text mode rewrites line ends
        self._readable, self._writable = select.poll(), select.poll()
        self._readable.register(stdin, select.POLLIN)
        self._writable.register(stdout, select.POLLOUT)
        self._reader = frames.Reader()

    def receive(self) -> "Sequence[list[Any]]":
        # A read blocks until it has all that it asked for, so take one byte for each poll.
        data = b""
        while len(data) < frames.LONGEST_FRAME:
            for _ in self._readable.ipoll(0):
                break
            else:
                break
            byte = self._read(1)
            if not byte:
                break
            data += byte
        return self._reader.feed(data) if data else ()

    def send(self, message: "list[Any]") -> None:
        """Dropped if the desktop has stopped reading, when a write would block for a second.

        A poll only says that there is some room. With nothing but whole packets written, that
        room is a whole packet.
        """
        padded = memoryview(frames.encode(message, _PACKET))
        for at in range(0, len(padded), _PACKET):
            for _ in self._writable.ipoll(0):
                self._output.write(padded[at : at + _PACKET])
