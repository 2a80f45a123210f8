"""The installed firmware on stock MicroPython and an emulated RP2040. All times are emulated."""

import os
from collections.abc import Iterator
from pathlib import Path

from bench import Figure


def measure() -> Iterator[Figure]:
    if not os.environ.get("UF2"):
        yield Figure("The chip's figures", "left out: give an image, as in make bench UF2=PATH")
        return
    from bench import _chip_journals, _chip_knob, _chip_memory, _chip_opponent

    image = Path(os.environ["UF2"])
    for part in (_chip_knob, _chip_journals, _chip_memory, _chip_opponent):
        yield from part.measure(image)
