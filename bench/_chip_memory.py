"""The chip's free heap at a full table."""

from collections.abc import Iterator
from pathlib import Path

from bench import Figure, judged
from bench._chip_campaign import OFF_STAGE_TOO, Campaign, Cast, play_action
from tablecore.journal.keeper import CHECKPOINT_EVERY
from tests.rig.chip import evaluate

_LEAST_AT_HOME_KB, _LEAST_KB = 60, 40
_BARE = "about 225 KB bare"
_WARM_UP, _ACTIONS = 1, 4

_STARTED_BY_MS = 3000

# It never collects, so garbage counts as used, and the figures err on the low side. So does the
# bottom of the heap, which the firmware holds empty during power-on.
_PROBE = f"""
import gc, machine, time
lowest = [gc.mem_free()] * 2
def sample(_):
    phase = time.ticks_ms() > {_STARTED_BY_MS}
    lowest[phase] = min(lowest[phase], gc.mem_free())
timer = machine.Timer(period=20, callback=sample)
"""


def growth(image: Path) -> Iterator[Figure]:
    campaign = Campaign()
    campaign.dial_from_zero()
    player = campaign.on_chip(image)
    client, _ = player.connect()
    free = []
    for _ in range(_WARM_UP + _ACTIONS):
        play_action(player)
        free.append(client.report()["free_heap"])
    player.check_for_faults()
    del free[:_WARM_UP]
    yield _free(OFF_STAGE_TOO, "at home", min(free), _LEAST_AT_HOME_KB)
    # Records differ in length, and the latest are kept in RAM, so readings differ a little.
    early, late = free[: _ACTIONS // 2], free[-(_ACTIONS // 2) :]
    yield judged(
        f"Free heap after each of {_ACTIONS} more actions",
        ", ".join(f"{each:,}" for each in free),
        "no growth: the last two overlap the first two",
        max(late) >= min(early),
    )


def lowest(cast: Cast, image: Path) -> Iterator[Figure]:
    campaign = Campaign(opening=cast.opening)
    campaign.dial_from_zero()
    campaign.play_to_checkpoint(0, CHECKPOINT_EVERY - 1)
    player = campaign.on_chip(image, _PROBE)
    player.wait(max(0, _STARTED_BY_MS - player.chip.now_ms))
    try:
        play_action(player)
    finally:
        player.check_for_faults()  # which, if there is one, is the truer cause
    starting, playing = evaluate(player.chip, "lowest")
    yield _free(cast, "lowest during power-on", starting, _LEAST_KB)
    yield _free(cast, "lowest in an action that saves a checkpoint", playing, _LEAST_KB)


def _free(cast: Cast, when: str, free: int, least_kb: int) -> Figure:
    measure, target = f"Free heap, {cast.words}: {when}", f"at least {least_kb} KB"
    return judged(measure, f"{free / 1024:.0f} KB", target, free >= least_kb * 1024, _BARE)
