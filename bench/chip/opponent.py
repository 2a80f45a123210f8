"""How long an automatic opponent thinks, on the chip."""

from collections.abc import Iterator
from pathlib import Path

from bench import Figure, judged
from bench.chip.campaign import Campaign
from tabledial.device.install import build, renaming
from tests.rig import builds
from tests.rig.chip import evaluate

_MOST_HELD_MS = 50
_MOST_TO_SEAL_MS = 2000

# Run at the REPL, where the table and every resident module are still in the heap. The screens
# let the opponent's module go, so each decision is timed with its import.
_TIMING = """
import gc, os, sys, time
from handheld import wiring
from handheld.storage.shelf import Shelf
from tablecore import modules
from tablecore.dice.source import Dice
from tablecore.tears.rules import Contest, Side, usual_terms

table, dice = Shelf(wiring.Flash(os, open), "", os.urandom).table, Dice(os.urandom)
opponent, imports, decisions = modules.name_of("tablecore.tears.opponent"), [], []

def timed(find, *arguments):
    sys.modules.pop(opponent, None)
    gc.collect()
    began = time.ticks_us()
    decide = find(__import__(opponent))
    imported = time.ticks_us()
    decide(*arguments)
    imports.append(time.ticks_diff(imported, began))
    decisions.append(time.ticks_diff(time.ticks_us(), imported))

for held in ([10, 10, 10], [2, 3, 2], [10, 1, 4], [1, 9, 9]):
    own, rival = table.character(4), table.character(1)
    own.temperament, own.humours, rival.humours = "reckless", held, held[::-1]
    timed(lambda module: module.choose_approach, table, own, rival, None, dice)
    for approach in range(3):
        sides = [Side(each, usual_terms(each, approach)) for each in (own, rival)]
        for actor in (None, 0, 1):
            contest = Contest(sides, "open", table.house, actor)
            timed(lambda module: module.choose_bid, contest, 0, dice)
"""


def measure(image: Path) -> Iterator[Figure]:
    campaign = Campaign()
    campaign.run(["edit", 4, {"temperament": "reckless"}])
    player = campaign.on_chip(image)
    player.press("blood")
    player.turn(-1)
    player.press("ok")
    player.expect("Start bidding")
    client, _ = player.connect()
    player.board.set_key("ok", True)
    player.wait(50)
    player.board.set_key("ok", False)
    began = player.chip.now_ms
    while not client.status().sealed and player.chip.now_ms - began <= _MOST_TO_SEAL_MS:
        player.wait(5)
    ms = player.chip.now_ms - began
    yield judged(
        "Automatic opponent: from Start bidding until the desktop is told of its seal",
        f"{ms:.0f} ms",
        "at most 2 s",
        ms <= _MOST_TO_SEAL_MS,
    )
    player.check_for_faults()

    spellings = renaming.spellings(build.before_renaming("pico", False))
    long = {name: short for name, short in spellings.items() if "_" in name[1:]}
    script = renaming.respelt(builds.script(_TIMING).encode(), long).decode()
    imports, decisions = evaluate(player.chip, "(imports, decisions)", script)
    loading, deciding = max(zip(imports, decisions, strict=True), key=sum)
    ms = (loading + deciding) / 1000
    yield judged(
        f"Automatic opponent: the loop held up, worst of {len(imports)} decisions",
        f"{ms:.1f} ms, of which {loading / 1000:.1f} to import it",
        f"at most {_MOST_HELD_MS} ms",
        ms <= _MOST_HELD_MS,
    )
