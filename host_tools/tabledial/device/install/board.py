"""A board's files, reached through its raw REPL by mpremote's transport."""

import ast
import base64
import hashlib
import io
import struct
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import Any, NamedTuple

from mpremote.transport import TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport

from tabledial.device import ports
from tabledial.device.install import stock
from tabledial.errors import Problem

_READ_TIMEOUT = 1.0
_PATIENCE = 10.0
_INTERRUPTS = 8
_PIECE = 768  # bytes in one literal: a heap with room to spare may still have no large gap
_HELPING = 8 * _PIECE
_CTRL_B, _CTRL_C, _CTRL_D = b"\x02", b"\x03", b"\x04"
_AGAIN = "Run `tabledial flash` again. The journal is safe."

# Written so that even the oldest interpreter can say what it is.
_INTRODUCTION = """
import sys
about = sys.implementation
about = (
    about.name, tuple(about.version)[:3], getattr(about, "_machine", sys.platform), sys.platform,
    getattr(about, "_mpy", 0) & 0xFF,
)
"""

# mpremote's own file commands take a round trip for every 256 bytes. These take far fewer.
_HELPERS = """
import binascii, gc, hashlib, os

gc.threshold(16_000)  # or garbage would leave the heap in scraps

def walk(path):
    try:
        stat = os.stat(path)
    except OSError:
        return
    if stat[0] & 0x4000:
        yield path, None
        for name in os.listdir(path):
            yield from walk(path + "/" + name)
    else:
        digest = hashlib.sha256()
        with open(path, "rb") as file:
            while chunk := file.read(1024):
                digest.update(chunk)
        yield path, (stat[6], binascii.hexlify(digest.digest()).decode())

def create(path):
    global file
    for end in range(1, len(path)):
        if path[end] == "/":
            try:
                os.stat(path[:end])
            except OSError:
                os.mkdir(path[:end])
    open(path, "wb").close()  # frees the old contents' blocks before the new need any
    file = open(path, "wb")

def write(pieces):
    for piece in pieces:
        file.write(binascii.a2b_base64(piece))
"""


class Fingerprint(NamedTuple):
    size: int
    sha256: str

    @classmethod
    def of(cls, data: bytes) -> "Fingerprint":
        return cls(len(data), hashlib.sha256(data).hexdigest())


Survey = dict[str, Fingerprint | None]  # by path; None for a folder


class Board:
    """Stops whatever program is running. Every method raises a Problem if the board fails it."""

    def __init__(self, transport: SerialTransport, mpy_format: int) -> None:
        self._transport = transport
        self._name = transport.device_name
        with self._talking():
            self._interrupt()
            transport.enter_raw_repl()  # its soft reset frees the heap and stops every interrupt
            transport.exec(_INTRODUCTION)
            self.interpreter = stock.Interpreter(*transport.eval("about"))
            self.interpreter.check(mpy_format)
            transport.exec(_HELPERS)

    def survey(self, paths: Iterable[str]) -> Survey:
        """Whichever of these exist and all that they hold, read from the flash."""
        found = self._each(f"(each for path in {list(paths)!r} for each in walk(path))")
        return {path: Fingerprint(*about) if about else None for path, about in found}

    def names(self, folder: str) -> list[str]:
        with self._talking():
            if not self._transport.fs_isdir(folder):
                return []
        return self._each(f"(entry[0] for entry in os.ilistdir({folder!r}))")

    def room(self) -> tuple[int, int]:
        """The size of a block, and how many are free."""
        sizes = self._evaluate("os.statvfs('/')")
        return sizes[0], sizes[3]

    def is_grounded(self, pin: int) -> bool:
        with self._talking():
            self._transport.exec(f"from machine import Pin; pin = Pin({pin}, Pin.IN, Pin.PULL_UP)")
        return not self._evaluate("pin.value()")

    def filesystem(self) -> str:
        """Such as "VfsLfs2". It takes MicroPython 1.25 to tell."""
        mounted = self._each("((at, type(fs).__name__) for fs, at in __import__('vfs').mount())")
        return str(dict(mounted).get("/", "no filesystem"))

    def beginning(self, path: str) -> bytes:
        """Enough of a file to recognise it by."""
        return bytes(self._evaluate(f"open({path!r}, 'rb').read(2048)"))

    def write(self, path: str, data: bytes, on_written: Callable[[int], None]) -> None:
        """The file is empty until all of it has arrived."""
        self._evaluate(f"create({path!r})")
        for start in range(0, len(data), _HELPING):
            helping = data[start : start + _HELPING]
            pieces = [helping[at : at + _PIECE] for at in range(0, len(helping), _PIECE)]
            self._evaluate(f"write({list(map(base64.b64encode, pieces))!r})")
            on_written(len(helping))
        self._evaluate("file.close()")

    def rename(self, old: str, new: str) -> None:
        self._evaluate(f"os.rename({old!r}, {new!r})")

    def remove(self, path: str, is_folder: bool = False) -> None:
        self._evaluate(f"os.{'rmdir' if is_folder else 'remove'}({path!r})")

    def reset(self) -> None:
        """A hard one, since a soft reset in the raw REPL skips main.py."""
        with self._talking():
            # The pause lets the board acknowledge the command before its port vanishes.
            self._transport.exec_raw_no_follow(
                "import machine, time; time.sleep_ms(100); machine.reset()"
            )
        self._transport.in_raw_repl = False

    def _interrupt(self) -> None:
        """Reach the prompt from a running program, or from wherever an earlier install stopped."""
        for _ in range(_INTERRUPTS):
            self._transport.serial.write(_CTRL_C + _CTRL_B)  # Ctrl-B also prints the banner
            heard = self._transport.read_until(1, b">>> ", timeout_overall=_READ_TIMEOUT)
            if b"Adafruit CircuitPython" in heard:
                raise stock.circuitpython()
            if heard.endswith(b">>> "):
                return
        raise Problem(
            f"No MicroPython prompt answers on {self._name}. Replug it, or check --device.",
            f"If it has no MicroPython: {stock.LOAD_IT}",
        )

    def _evaluate(self, expression: str) -> Any:
        with self._talking():
            return self._transport.eval(expression)

    def _each(self, iterable: str) -> list[Any]:
        """A line for each item, so that the board never holds them all."""
        with self._talking():
            printed = self._transport.exec(f"for item in {iterable}: print(repr(item))")
            return [ast.literal_eval(line.decode()) for line in printed.splitlines()]

    @contextmanager
    def _talking(self) -> Iterator[None]:
        try:
            with redirect_stdout(io.StringIO()):  # mpremote prints whatever it did not expect
                yield
        except TransportExecError as error:
            reason = error.error_output.strip().splitlines()[-1]
            if reason.endswith(("OSError: 28", "ENOSPC")):
                raise no_room("The board's flash is full.") from error
            raise Problem(f"The board reported {reason}.", _AGAIN) from error
        # A reply that is cut short fails wherever mpremote happens to be parsing it.
        except (TransportError, OSError, struct.error, SyntaxError, ValueError) as error:
            raise Problem(
                f"The board on {self._name} stopped answering.", f"Replug it. {_AGAIN}"
            ) from error


def no_room(cause: str) -> Problem:
    return Problem(
        cause,
        "Remove other programs' files with `mpremote rm`, or run `tabledial sync` "
        "so that a full handheld can drop old history. Then flash again.",
    )


@contextmanager
def open_board(name: str, mpy_format: int) -> Iterator[Board]:
    """Unless it is reset inside the block, the board goes back to its program afterwards."""
    try:
        transport = SerialTransport(name, timeout=_READ_TIMEOUT)
    except TransportError as error:
        with ports.open_port(name):  # which says why, as mpremote does not
            raise ports.explain(name, error) from error
    with ports.closing(transport.serial) as port:
        port.write_timeout = _PATIENCE
        try:
            yield Board(transport, mpy_format)
        finally:
            if transport.in_raw_repl:
                with suppress(OSError):
                    port.write(_CTRL_C + _CTRL_B + _CTRL_D)
