"""The flash: commits on the simulated board, and power cuts on real MicroPython and littlefs."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from bench import Figure, judged
from tests.rig import power_cuts
from tests.rig.player import Player


def measure() -> Iterator[Figure]:
    yield from _commits()
    with tempfile.TemporaryDirectory() as folder:
        tried, failures = power_cuts.cut(Path(folder), stride=1)
    value = f"{len(failures)} of {tried} {' '.join(failures[:2])}"
    met = tried > 0 and not failures
    yield judged("Power cuts, whole and torn, that lose a shown event", value, "0", met)


def _commits() -> Iterator[Figure]:
    player = Player().start()
    flash = player.board.flash
    before = flash.commits
    for _ in range(300):
        player.arrange("unopposed", 1, 0, 0)
    each = (flash.commits - before) / 300  # a checkpoint shares the commit of its next event
    yield judged("Flash commits for an event", f"{each:g}", "1", each == 1)
    player.challenge("Ada", "blood", "Bo", "sweat")
    player.press("ok")
    before = flash.commits
    for bid in (3, 4):
        player.press("ok")
        player.wait(10_000)
        player.seal(bid)
    dialling = flash.commits - before
    yield judged(
        "Flash commits while two bids are dialled and sealed", str(dialling), "0", not dialling
    )
