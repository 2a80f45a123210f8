"""The port of a command that serves, which is the same again after a restart."""

import errno
import os
import socket
from contextlib import suppress
from pathlib import Path

from tabledial.errors import Problem

HOST = "127.0.0.1"
PLAYS_USB = "play-usb"  # where other commands reach a running `play`


def listen(
    data: Path, command: str, port: int | None, host: str = HOST, option: str = "--port"
) -> socket.socket:
    """On `port`. With None, on the command's last port if that is free, or else on any."""
    listener = None
    if port is None:
        with suppress(OSError):
            listener = socket.create_server((host, last_port(data, command)))
    listener = listener or _on(host, port or 0, option)
    with suppress(OSError):  # a folder that cannot be written to can still be shown
        _note(data, command).parent.mkdir(parents=True, exist_ok=True)
        _note(data, command).write_text(f"{listener.getsockname()[1]}\n")
    return listener


def last_port(data: Path, command: str) -> int:
    """0 if it has had none."""
    with suppress(OSError, ValueError):
        if 0 < (port := int(_note(data, command).read_text())) < 1 << 16:
            return port
    return 0


def _note(data: Path, command: str) -> Path:
    return data / "ports" / command


def _on(host: str, port: int, option: str) -> socket.socket:
    try:
        return socket.create_server((host, port))
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            cause = f"{host} is not an address of this computer."
        elif error.errno == errno.EADDRINUSE:
            cause = f"Port {port} is taken."
        else:
            cause = f"Port {port} cannot be used: {os.strerror(error.errno or 0)}."
        raise Problem(cause, f"Choose another with {option}.") from error
