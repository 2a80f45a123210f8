"""Seven phones, as touch browsers on loopback: from a tap to its pixels, and the idle load."""

import os
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from bench import Figure, judged, left_out
from tests.rig.desktop import pages
from tests.rig.desktop.callers import Caller, call
from tests.rig.desktop.phones import Thumbs, hosting, new_phone

PHONES = 7
_MOST_MS, _MOST_MS_TO_OTHERS = 50, 100
_MOST_LOAD = 0.03
_ROUNDS = 4
_IDLE_SECONDS = 10
_PICK = "Seven phones: a tap on a bid to its preview"
_BESIEGED = "The same, while one of the seven floods the laptop"
_ROLL = "Seven phones: a tap on a saved roll to its dice"
_OTHERS = "The same, to its dice on each of the other phones"
_IDLE = "Seven phones: an idle table's load on one core"
# The wall clock at each touch, and at the end of the frame that first shows a change in `part`.
_STOPWATCH = """part => {
    const now = () => performance.timeOrigin + performance.now();
    window.watch?.disconnect();
    Object.assign(window, { touches: [], paints: [] });
    document.onpointerup = (event) => touches.push(performance.timeOrigin + event.timeStamp);
    window.watch = new MutationObserver(() =>
        requestAnimationFrame(() => setTimeout(() => paints.push(now()))));
    const changes = { subtree: true, childList: true, attributeFilter: ["aria-pressed"] };
    watch.observe(document.querySelector(part), changes);
}"""
_FIRST_PAINT = "since => paints.find(each => each > since)"


def measure() -> Iterator[Figure]:
    if not pages.CHROMIUM:
        yield left_out("Seven phones", "no chromium on PATH")
        return
    with tempfile.TemporaryDirectory() as folder:
        roster = Path(folder) / "party.csv"
        roster.write_text("name,rolls\n" + "".join(f"P{n},2d6\n" for n in range(PHONES)))
        with hosting(folder, "--roster", roster) as table, pages.chromium() as browser:
            host = Thumbs(browser.new_page(reduced_motion="reduce"), clicks=True)
            host.page.goto(table.page)
            phones = [Thumbs(new_phone(browser)).join(table.link, f"P{n}") for n in range(PHONES)]
            yield _idle(table.program.pid)
            yield from _rolls(phones)
            host.tap("More", "Free bid", "Start bidding")
            yield _picks(_PICK, phones)
            with _flooding(table.link, phones[-1]):
                yield _picks(_BESIEGED, phones[:-1])


def _idle(pid: int) -> Figure:
    stat = Path(f"/proc/{pid}/stat")
    if not stat.exists():
        return left_out(_IDLE, "this system has no /proc")

    def busy_seconds() -> float:
        user, system = stat.read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    time.sleep(3)
    before = busy_seconds()
    time.sleep(_IDLE_SECONDS)
    load = (busy_seconds() - before) / _IDLE_SECONDS
    return judged(_IDLE, f"{load:.1%}", f"under {_MOST_LOAD:.0%}", load < _MOST_LOAD)


def _rolls(phones: list[Any]) -> Iterator[Figure]:
    own, others = [], []
    for phone in phones:
        phone.page.evaluate(_STOPWATCH, "#stage")
    for roller in phones * _ROUNDS:
        delays = _timed(roller, "2d6", phones)
        own.append(delays.pop(phones.index(roller)))
        others += delays
    yield _median(_ROLL, own, _MOST_MS)
    yield _median(_OTHERS, others, _MOST_MS_TO_OTHERS)


def _picks(measure: str, phones: list[Any]) -> Figure:
    for phone in phones:
        phone.button("Seal").wait_for()
        phone.page.evaluate(_STOPWATCH, ".prompts")
    labels = [f"+{number}" for number in range(1, _ROUNDS + 1)]
    return _median(
        measure, [_timed(each, label, [each])[0] for label in labels for each in phones], _MOST_MS
    )


def _timed(phone: Any, label: str, watchers: list[Any]) -> list[float]:
    phone.tap(label)
    time.sleep(0.25)  # so that asking the browsers takes no time from them
    since = phone.page.evaluate("touches.at(-1)")
    painted = (each.page.wait_for_function(_FIRST_PAINT, arg=since) for each in watchers)
    return [each.json_value() - since for each in painted]


@contextmanager
def _flooding(link: str, phone: Any) -> Iterator[None]:
    """With its secret, a script asks for a form as fast as it is answered."""
    [cookie], stop = phone.page.context.cookies(), threading.Event()

    async def flood(session: Any) -> None:
        while not stop.is_set():
            await Caller(session, link, cookie["value"]).ask(
                "/seat/form", "POST", '{"form":"sheet"}'
            )

    with ThreadPoolExecutor() as pool:
        flooding = pool.submit(call, flood)
        try:
            yield
        finally:
            stop.set()
        flooding.result()


def _median(measure: str, delays: list[float], most: int) -> Figure:
    median = statistics.median(delays)
    value = f"median {median:.0f} ms, worst {max(delays):.0f}, of {len(delays)}"
    return judged(measure, value, f"median {most} ms", median <= most)
