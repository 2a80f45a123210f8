"""The knob: how soon a click is seen, and whether one is ever lost or kept waiting."""

from collections.abc import Iterator
from pathlib import Path

from bench import Figure, _chip_tours
from bench._chip_campaign import Campaign
from bench._chip_clicks import Stopwatch, spread
from tests.rig.chip.handheld import ChipPlayer

_TARGET_MS = 16
_OPPONENT_TARGET_MS = 20
_TARGET_BYTES = 256
_BASELINE = "about 27 ms"
_FAST_EDGE_MS = 1  # 250 clicks a second, or ten turns of the knob
_SPINS = (23, -23, 17, -11, 5, -11)  # each shorter than the cast, so that no loss can hide


def measure(image: Path) -> Iterator[Figure]:
    campaign = Campaign()
    names = [character.name for character in campaign.table.characters()]
    player = campaign.on_chip(image)
    yield from _fast_spins(player, names)
    player.check_for_faults()

    watch = Stopwatch()
    for tour in _chip_tours.ALL:
        tour(image, watch).check_for_faults()
    for screen, clicks in watch.spins.items():
        limit = _OPPONENT_TARGET_MS if screen == _chip_tours.DECIDING else _TARGET_MS
        met = max(click.ms for click in clicks) <= limit
        yield Figure(
            f"Click to pixels: {screen}", spread(clicks), f"at most {limit} ms", met, _BASELINE
        )
    most = max(click.display_bytes for clicks in watch.spins.values() for click in clicks)
    target = f"at most {_TARGET_BYTES}"
    yield Figure("Display bytes, most of those", f"{most}", target, most <= _TARGET_BYTES, "1,024")
    yield Figure("A click of a bid that meets a collection", spread(watch.hurried))
    for screen, clicks in watch.new_pages.items():
        value = f"{spread(clicks)}; up to {max(click.display_bytes for click in clicks)} bytes"
        yield Figure(f"A click that brings up another page: {screen}", value, baseline=_BASELINE)


def _fast_spins(player: ChipPlayer, names: list[str]) -> Iterator[Figure]:
    """At home, where pages are redrawn and garbage is collected in the midst of every spin."""
    cursor, lost, lags = 0, 0, []
    for clicks in _SPINS:
        duration = player.board.turn(clicks, _FAST_EDGE_MS)
        ended = player.chip.now_ms + duration
        player.wait(duration)
        player.settle()
        lags.append(player.board.drawn_at - ended)
        marked = next(line for line in player.lines()[1:] if line.startswith("▶"))
        found = next(at for at, name in enumerate(names) if marked.startswith("▶" + name))
        lost += abs(cursor + clicks - found)
        cursor = found
    player.point_at(names[0])
    made = sum(map(abs, _SPINS))
    yield Figure("Clicks lost at 250 a second, with redraws", f"{lost} of {made}", "0", lost == 0)
    yield Figure("The end of such a spin to pixels", f"worst {max(lags):.0f} ms")
