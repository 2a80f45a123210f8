"""From the last edge of a click to the last byte on the display's bus, and clicks lost."""

import statistics
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from bench import Figure
from bench._chip_campaign import Campaign
from handheld.screens.widgets import ROWS
from tests.rig.chip.handheld import ChipPlayer

_TARGET_MS = 16
_TARGET_BYTES = 256
_BASELINE = "about 27 ms"
_CLICK_EVERY_MS = 60.7  # brisk, and out of step with the firmware's polling
_FAST_EDGE_MS = 1  # 250 clicks a second, or ten turns of the knob
_SPINS = (23, -23, 17, -11, 5, -11)  # each shorter than the cast, so that no loss can hide


@dataclass(frozen=True)
class Click:
    ms: float
    display_bytes: int


def measure(image: Path) -> Iterator[Figure]:
    campaign = Campaign()
    player = campaign.on_chip(image)
    names = [character.name for character in campaign.table.characters()]
    yield from _fast_spins(player, names)
    spun, new_pages = _spin_every_screen(player)
    player.check_for_faults()
    for screen, clicks in spun.items():
        worst = max(click.ms for click in clicks)
        target = f"at most {_TARGET_MS} ms"
        yield Figure(
            f"Click to pixels: {screen}", _spread(clicks), target, worst <= _TARGET_MS, _BASELINE
        )
    most = max(click.display_bytes for clicks in spun.values() for click in clicks)
    target = f"at most {_TARGET_BYTES}"
    yield Figure("Display bytes, most of those", f"{most}", target, most <= _TARGET_BYTES, "1,024")
    most = max(click.display_bytes for click in new_pages)
    yield Figure(
        "A click that turns a page or opens a dial",
        f"{_spread(new_pages)}; up to {most} bytes",
        baseline=_BASELINE,
    )


def _spin_every_screen(player: ChipPlayer) -> tuple[dict[str, list[Click]], list[Click]]:
    spun: dict[str, list[Click]] = {}
    new_pages: list[Click] = []
    for screen, key in (("home cursor", "ok"), ("menu cursor", "back")):
        there, back = _clicks(player, 2 * ROWS - 1), _clicks(player, 1 - 2 * ROWS)
        new_pages += [there.pop(ROWS - 1), back.pop(ROWS - 1)]
        spun[screen] = there + back
        player.press(key)
    player.press("blood")
    opening, *spun["cost dial"] = _clicks(player, 21)
    player.turn(-21)
    new_pages.append(opening)
    opening, *spun["choice of rival"] = _clicks(player, -11)
    player.turn(10)
    new_pages.append(opening)
    player.press("sweat")
    spun["terms cursor"] = _clicks(player, 9)
    player.press("ok", "ok")
    player.expect("↻:dial")
    spun["initiative dial"] = _clicks(player, 22)
    player.seal(1)
    player.press("ok")
    player.seal(0)
    player.press("ok")
    player.await_totals()
    player.press("ok")
    player.expect("BST:mix")
    spun["goal dial"] = _clicks(player, 11)
    player.press("sweat")
    spun["goal dial"] += _clicks(player, 11)
    return spun, new_pages


def _clicks(player: ChipPlayer, count: int) -> list[Click]:
    board, clicks = player.board, []
    player.wait(_CLICK_EVERY_MS)
    for _ in range(abs(count)):
        received = board.display.bytes_received
        clicked = player.chip.now_ms + board.turn(1 if count > 0 else -1, edge_ms=0.5)
        player.wait(_CLICK_EVERY_MS)
        player.chip.run_until_asleep(timeout_ms=1000)
        if board.drawn_at < clicked:
            raise RuntimeError(f"A click changed nothing on this screen:\n{player.screen()}")
        clicks.append(Click(board.drawn_at - clicked, board.display.bytes_received - received))
        if clicks[-1].display_bytes > _TARGET_BYTES:
            player.settle()  # a new page is read before the knob is turned on
    return clicks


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


def _spread(clicks: list[Click]) -> str:
    times = [click.ms for click in clicks]
    return f"median {statistics.median(times):.1f} ms, worst {max(times):.1f} ms of {len(times)}"
