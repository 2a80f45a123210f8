"""A stock MicroPython image on an emulated RP2040, driven from a test.

Emulated CPU times are lower bounds: every read of flash counts as a hit in the XIP cache.
"""

import os
import shlex
from pathlib import Path

from .chip import Chip
from .repl import ReplError, evaluate, execute
from .serial_port import SerialPort, mpremote_transport

__all__ = ["Chip", "ReplError", "SerialPort", "evaluate", "execute", "images", "mpremote_transport"]


def images() -> list[Path]:
    """Those that UF2 names, with spaces between."""
    return [Path(name) for name in shlex.split(os.environ.get("UF2", ""))]
