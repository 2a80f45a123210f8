"""Whether the tests' heap cap on the 64-bit unix port stands for the heap of a 32-bit chip."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from bench import Figure, information, judged
from bench.chip.campaign import ON_STAGE, SHEETS, Campaign
from tabledial import client
from tabledial.roster.loading import seat
from tests.rig.chip import Chip, evaluate, images
from tests.rig.real import HEAP_CAP, RealPlayer, stand_in_weight

# The cap may be tighter than the smallest heap by so much, and is never roomier than any.
_MOST_MARGIN = 0.05
_SPARE_PIN = 28

# Reads the heap when the spare pin falls. Ctrl-C would end the session, and free what it holds.
_PROBE = f"""
import gc, machine
free = None
def read(_):
    global free
    gc.collect()
    free = gc.mem_free()
pin = machine.Pin({_SPARE_PIN}, machine.Pin.IN, machine.Pin.PULL_UP)
pin.irq(read, pin.IRQ_FALLING)
"""


def measure(image: Path) -> Iterator[Figure]:
    bare = _bare_heap(image)
    margin = _MOST_MARGIN if bare == min(map(_bare_heap, images())) else 1
    on_chip, on_unix = bare - _free_on_chip(image), _taken_on_unix()
    yield information("The chip's free heap with no firmware", _size(bare))
    yield information("Heap taken by 24 characters at home: the chip", _size(on_chip))
    yield information("Heap taken by 24 characters at home: the unix port", _size(on_unix))
    equivalent = round(bare * on_unix / on_chip)
    yield judged(
        "The tests' HEAP_CAP, against the chip's heap times that ratio",
        f"{HEAP_CAP / 1024:.0f} KB, or {HEAP_CAP / equivalent - 1:+.1%}",
        "no more" + f", and at most {margin:.0%} less" * (margin < 1),
        0 <= 1 - HEAP_CAP / equivalent <= margin,
        f"{equivalent / 1024:.1f} KB, at {on_unix / on_chip:.3f} times",
    )


def _bare_heap(image: Path) -> int:
    return int(evaluate(Chip(image, {}), "[gc.collect(), gc.mem_free()]")[1])


def _free_on_chip(image: Path) -> int:
    player = Campaign(opening=ON_STAGE.opening).on_chip(image, _PROBE)
    player.chip.set_pin(_SPARE_PIN, 0)
    player.settle()
    player.check_for_faults()
    return int(evaluate(player.chip, "free"))


def _taken_on_unix() -> int:
    with tempfile.TemporaryDirectory() as folder, RealPlayer(Path(folder)) as player:
        with player.running(), client.connect(player.device) as handheld:
            seat(handheld, SHEETS)
        player.reboot()
        player.expect("OK:menu")
        return int(player.unit.ask("[gc.collect(), gc.mem_alloc()]")[1] - stand_in_weight())


def _size(size: int) -> str:
    return f"{size / 1024:.1f} KB ({size:,} bytes)"
