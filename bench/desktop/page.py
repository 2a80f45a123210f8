"""The pages: opening the table of a long campaign, and what eight virtual handhelds cost."""

import asyncio
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser

from bench import Figure, information, judged, left_out
from bench.desktop import long_journal
from tabledial.archive import Archive
from tabledial.virtual.demo import seat_the_party
from tabledial.virtual.live import LiveChain
from tabledial.virtual.parts.filesystem import Filesystem
from tabledial.virtual.unit import Unit
from tests.rig.desktop import pages

EVENTS = 50_000
_OPENINGS = 5
_SECONDS = 5
_OPENING = f"The Host's page opens, with {EVENTS:,} events and 24 characters"
# Resolves to the time since the navigation began, once a frame with the chart has been painted.
_PAINTED = """() => new Promise(resolve => {
    const look = () => document.querySelector(".plots")
        ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
    requestAnimationFrame(look);
})"""


def measure() -> Iterator[Figure]:
    yield _opening()
    pace, load = asyncio.run(_eight_idle_handhelds())
    yield judged(
        "Eight virtual handhelds: simulated to real time", f"{pace:.2f}", "0.98", pace >= 0.98
    )
    yield information("Eight virtual handhelds: idle load on one core", f"{load:.0%}")


def _opening() -> Figure:
    if not pages.CHROMIUM:
        return left_out(_OPENING, "no chromium on PATH")
    with tempfile.TemporaryDirectory() as folder, pages.chromium() as browser:
        with Archive(Path(folder)) as archive:
            archive.store("0badcafe", long_journal.records(EVENTS))
        times = [_open_once(browser, Path(folder)) for _ in range(_OPENINGS)]
    median = statistics.median(times)
    return judged(_OPENING, f"{median:.0f} ms (worst {max(times):.0f})", "under 1 s", median < 1000)


def _open_once(browser: Browser, folder: Path) -> float:
    """Cold: a new `watch`, and an empty cache, the moment that the address is printed."""
    watch = ["watch", "--no-browser", "--device", str(folder / "unplugged")]
    command = [sys.executable, "-m", "tabledial", "--data", str(folder), *watch]
    page = browser.new_page()
    with page, subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as program:
        try:
            assert program.stdout
            page.goto(program.stdout.readline().strip(), wait_until="commit")
            return float(page.evaluate(_PAINTED))
        finally:
            program.kill()


async def _eight_idle_handhelds() -> tuple[float, float]:
    flashes = [Filesystem() for _ in range(8)]
    seat_the_party(flashes[0])
    chain = LiveChain([Unit(flash, place) for place, flash in enumerate(flashes)])

    def clocks() -> tuple[float, float, float]:
        return chain.units[-1].board.now / 1000, time.process_time(), time.monotonic()

    ticking = asyncio.create_task(chain.run())
    await asyncio.sleep(_SECONDS)  # for the party to reach the last of them
    before = clocks()
    await asyncio.sleep(_SECONDS)
    simulated, busy, real = (now - then for now, then in zip(clocks(), before, strict=True))
    ticking.cancel()
    return simulated / real, busy / real
