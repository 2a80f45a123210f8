"""The knob: how soon a click is seen, and whether one is ever lost or kept waiting."""

import statistics
from collections.abc import Iterator
from pathlib import Path

from bench import Figure, information, judged
from bench.chip.campaign import Campaign
from bench.chip.stopwatch import Click, Stopwatch, spread
from bench.chip.tours import Tour

_MEDIAN_MS, _WORST_MS = 16, 33  # of a click that stays on its page
_ANY_CLICK_MS = 50
_BASELINE = "about 27 ms"
_FAST_EDGE_MS = 1  # 250 clicks a second, or ten turns of the knob
_SPINS = (23, -23, 17, -11, 5, -11)  # each shorter than the cast, so that no loss can hide


def clicks(tour: Tour, image: Path) -> Iterator[Figure]:
    watch = Stopwatch()
    tour(image, watch).check_for_faults()
    for screen, timed in watch.spins.items():
        times = [click.ms for click in timed]
        yield judged(
            f"A click that stays on its page: {screen}",
            spread(timed),
            f"median {_MEDIAN_MS} ms, worst {_WORST_MS}",
            statistics.median(times) <= _MEDIAN_MS and max(times) <= _WORST_MS,
            _BASELINE,
        )
    most = max(click.display_bytes for timed in watch.spins.values() for click in timed)
    yield information("Display bytes, most of those", str(most), "1,024")
    for screen, timed in watch.new_pages.items():
        yield _any_click(f"A click that brings up another page: {screen}", timed)
    if watch.rested:
        yield information("The last click of a goal, to its chance", spread(watch.rested))
    if watch.hurried:
        yield _any_click("A click of a bid that meets a collection", watch.hurried)


def _any_click(measure: str, timed: list[Click]) -> Figure:
    met = max(click.ms for click in timed) <= _ANY_CLICK_MS
    return judged(measure, spread(timed), f"at most {_ANY_CLICK_MS} ms", met, _BASELINE)


def fast_spins(image: Path) -> Iterator[Figure]:
    """At home, where pages are redrawn and garbage is collected in the midst of every spin."""
    campaign = Campaign()
    names = [character.name for character in campaign.table.characters()]
    player = campaign.on_chip(image)
    cursor, lost, lags = 0, 0, []
    for spin in _SPINS:
        duration = player.board.turn(spin, _FAST_EDGE_MS)
        ended = player.chip.now_ms + duration
        player.wait(duration)
        player.settle()
        lags.append(player.board.drawn_at - ended)
        marked = next(line for line in player.lines()[1:] if line.startswith("▶"))
        found = next(at for at, name in enumerate(names) if marked.startswith("▶" + name))
        lost += abs(cursor + spin - found)
        cursor = found
    player.check_for_faults()
    made = sum(map(abs, _SPINS))
    yield judged("Clicks lost at 250 a second, with redraws", f"{lost} of {made}", "0", lost == 0)
    yield information("The end of such a spin to pixels", f"worst {max(lags):.0f} ms")
