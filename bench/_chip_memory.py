"""The chip's free heap at a full table."""

from collections.abc import Iterator
from pathlib import Path

from bench import Figure
from bench._chip_campaign import Campaign
from tablecore.keeper import CHECKPOINT_EVERY
from tests.rig.chip import evaluate
from tests.rig.chip.handheld import ChipPlayer

_LEAST = 60 * 1024
_BARE = "about 225 KB bare"
_DEAF_MS = 250
_WARM_UP, _ACTIONS = 1, 4

# It never collects, so garbage counts as used, and the figure errs on the low side.
_PROBE = """
import gc, machine
lowest = gc.mem_free()
def sample(_):
    global lowest
    lowest = min(lowest, gc.mem_free())
timer = machine.Timer(period=20, callback=sample)
"""


def measure(image: Path) -> Iterator[Figure]:
    campaign = Campaign()
    campaign.dial_from_zero()
    player = campaign.on_chip(image)
    client, _ = player.connect()
    free = []
    for _ in range(_WARM_UP + _ACTIONS):
        _play_action(player)
        free.append(client.report()["free_heap"])
    player.check_for_faults()
    del free[:_WARM_UP]
    yield _free("at home", min(free))
    # Records differ in length, and the latest are kept in RAM, so readings differ a little.
    early, late = free[: _ACTIONS // 2], free[-(_ACTIONS // 2) :]
    yield Figure(
        f"Free heap after each of {_ACTIONS} more actions",
        ", ".join(f"{each:,}" for each in free),
        "no growth: the last two overlap the first two",
        max(late) >= min(early),
    )

    campaign.play_to_checkpoint(0, CHECKPOINT_EVERY - 1)
    player = campaign.on_chip(image, _PROBE)
    _play_action(player)
    player.check_for_faults()
    when = "lowest, from power-on through an action that saves a checkpoint"
    yield _free(when, evaluate(player.chip, "lowest"))


def _free(when: str, free: int) -> Figure:
    measure = f"Free heap, 24 characters: {when}"
    return Figure(measure, f"{free / 1024:.0f} KB", "at least 60 KB", free >= _LEAST, _BARE)


def _play_action(player: ChipPlayer) -> None:
    """Nobody bids a point, so that the same action can be played again and again."""
    player.press("sweat")
    player.turn(-1)
    player.press("tears", "ok")
    for bids in ((0, 0), ({"sweat": 0}, {"tears": 0})):
        for bid in bids:
            player.press("ok")
            player.seal(bid)
        player.press("ok")
        player.wait(_DEAF_MS)
        player.press("ok")  # skips the countdown
        player.await_totals()
    player.press("ok")
    player.await_home()
