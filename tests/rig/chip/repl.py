"""Runs code in the raw REPL. The program is interrupted, but its globals and heap are kept."""

import ast

from .chip import Chip
from .serial_port import SerialPort

INTERRUPT, RAW_MODE, END = b"\x03", b"\x01", b"\x04"


class ReplError(Exception):
    """The code raised on the chip. The message is its traceback."""


def execute(chip: Chip, code: str, timeout_ms: float = 5000) -> str:
    """Return what the code printed. Whatever was unread on the port is dropped."""
    port = SerialPort(chip, timeout_ms / 1000)
    port.reset_input_buffer()
    port.write(INTERRUPT)
    chip.run(1)  # or a program that is reading stdin would swallow the next byte
    port.write(RAW_MODE)
    _read_through(port, b"raw REPL; CTRL-B to exit\r\n>")
    port.write(code.encode() + END)
    _read_through(port, b"OK")
    printed, traceback = _read_through(port, END), _read_through(port, END + b">")
    if traceback:
        raise ReplError(traceback.decode())
    return printed.decode().replace("\r\n", "\n")


def evaluate(chip: Chip, expression: str, setup: str = "import gc"):
    """Return the value of an expression whose `repr` is a literal, such as `gc.mem_free()`."""
    return ast.literal_eval(execute(chip, f"{setup}\nprint(repr({expression}))"))


def _read_through(port: SerialPort, ending: bytes) -> bytes:
    data = port.read_until(ending)
    if not data.endswith(ending):
        raise TimeoutError(f"the REPL sent {data!r}, but not {ending!r}")
    return data.removesuffix(ending)
