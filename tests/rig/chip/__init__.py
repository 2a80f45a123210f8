"""A stock MicroPython image on an emulated RP2040, driven from a test.

Emulated CPU times are lower bounds: every read of flash counts as a hit in the XIP cache.
"""

from .chip import Chip
from .repl import ReplError, evaluate, execute
from .serial_port import SerialPort, mpremote_transport

__all__ = ["Chip", "ReplError", "SerialPort", "evaluate", "execute", "mpremote_transport"]
