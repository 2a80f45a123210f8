"""The electrical rule check. SKiDL only logs what it finds, so this collects the log."""

import logging
from logging.handlers import BufferingHandler
from sys import maxsize

from skidl import Circuit, erc_logger


def erc_faults(circuit: Circuit) -> list[str]:
    """Warnings count too: to SKiDL a floating input is only a warning."""
    log = BufferingHandler(capacity=maxsize)
    log.setLevel(logging.WARNING)
    erc_logger.addHandler(log)
    try:
        circuit.ERC()
    finally:
        erc_logger.removeHandler(log)
    return [record.getMessage() for record in log.buffer]
