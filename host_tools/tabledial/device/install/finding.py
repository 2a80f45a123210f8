"""Finding the board: before an install, when it has no MicroPython, and after its reset."""

import glob
import string
import sys
import time
from contextlib import suppress
from pathlib import Path

from serial.tools import list_ports

from tabledial.client import Disconnected, Status, Stopped, connect
from tabledial.device import ports
from tabledial.device.install import stock
from tabledial.errors import Problem

_BOOT_DRIVES = ("RPI-RP2", "RP2350")
_DRIVES_BY_NAME = ("/dev/disk/by-label/*", "/media/*/*", "/run/media/*/*", "/Volumes/*")
_DRIVE_LETTERS = [f"{letter}:/" for letter in string.ascii_uppercase[2:] if sys.platform == "win32"]
_RESTART_SECONDS = 20.0


def only_port() -> str:
    """The port of the one MicroPython board that is plugged in."""
    match ports.candidates():
        case []:
            raise no_board()
        case [name]:
            return name
        case names:
            raise Problem(
                f"Several boards are plugged in: {', '.join(names)}.", "Choose one with --device."
            )


def no_board() -> Problem:
    """Why no port has MicroPython's USB id, as far as drives and other ports tell."""
    drives = _drive_names()
    for drive in _BOOT_DRIVES:
        if drive in drives:
            return stock.in_bootloader(drive)
    interfaces = (port.interface or "" for port in list_ports.comports())
    if "CIRCUITPY" in drives or any("CircuitPython" in each for each in interfaces):
        return stock.circuitpython()
    if any((port.vid, port.pid) in ports.OTHER_ESP32_USB_IDS for port in list_ports.comports()):
        return stock.bare_esp32()
    return Problem(
        "No board with MicroPython is plugged in. Use a cable that carries data, or give --device.",
        f"If it has none yet: {stock.LOAD_IT}",
    )


def _drive_names() -> set[str]:
    names = {Path(path).name for place in _DRIVES_BY_NAME for path in glob.glob(place)}  # noqa: PTH207
    # Windows has no folder of names, but each of these drives has a file that says what it is.
    for root in _DRIVE_LETTERS:
        with suppress(OSError):
            if Path(root, "boot_out.txt").exists():
                names.add("CIRCUITPY")
            else:
                names.update(Path(root, "INFO_UF2.TXT").read_text(errors="replace").split())
    return names


def is_virtual(device: str) -> bool:
    """A socket may also be a bridge to a real board, so ask what runs behind it."""
    if not device.startswith("socket://"):
        return False
    try:
        with connect(device) as handheld:
            return "MicroPython" not in handheld.report()["platform"]
    except Stopped as stopped:
        return "MicroPython" not in stopped.report["platform"]
    except Disconnected:
        return False


def after_reset(name: str, others: list[str]) -> Status | None:
    """The handshake of the board that was on `name`, or None if its port never came back.

    It may come back under a new name, but not as one of the `others` that were there before.
    """
    give_up = time.monotonic() + _RESTART_SECONDS
    is_silent = False
    while time.monotonic() < give_up:
        time.sleep(0.3)
        is_silent = False
        for port in sorted({name, *ports.candidates()} - set(others)):
            try:
                with connect(port) as handheld:
                    return handheld.status()
            except Stopped:
                raise
            except Problem as problem:
                is_silent |= isinstance(problem, Disconnected)
    if is_silent:
        raise Problem(
            "The firmware is installed, but it does not answer.",
            "Read its screen, and see that Back is not held down. A boot.py may be in its way.",
        )
    return None
