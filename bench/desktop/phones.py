"""Seven phones, as touch browsers on loopback: from a touch to its pixels, and the idle load."""

import os
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from bench import Figure, judged, left_out
from tests.rig.desktop import pages
from tests.rig.desktop.callers import Caller, call
from tests.rig.desktop.phones import Thumbs, hosting, new_phone

PHONES = 7
_MOST_MS = 50
_MOST_LOAD = 0.10
_ROUNDS = 15
_IDLE_SECONDS = 10
_CLICK = "Seven phones: a click of the knob to its pixels"
_KEY = "Seven phones: a key to its pixels"
_BESIEGED = "A click, while one of the seven floods the laptop"
_IDLE = "Seven phones: an idle table's load on one core"
# From a touch's own time stamp, to the end of the frame in which the new screen is painted.
_STOPWATCH = """() => {
    let touched = null;
    window.delays = [];
    for (const kind of ["pointerdown", "pointermove"])
        addEventListener(kind, (event) => (touched = event.timeStamp), true);
    const pen = document.querySelector("canvas").getContext("2d"), clear = pen.clearRect;
    pen.clearRect = (...area) => {
        const since = touched;
        touched = null;
        if (since !== null)
            requestAnimationFrame(() => setTimeout(() => delays.push(performance.now() - since)));
        clear.apply(pen, area);
    };
}"""


def measure() -> Iterator[Figure]:
    if not pages.CHROMIUM:
        yield from (
            left_out(each, "no chromium on PATH") for each in (_IDLE, _CLICK, _BESIEGED, _KEY)
        )
        return
    with (
        tempfile.TemporaryDirectory() as folder,
        hosting(folder) as table,
        pages.chromium() as browser,
    ):
        host = pages.Visitor(browser.new_page())
        host.page.goto(table.page)
        phones = [_joined(browser, table.link) for _ in range(PHONES)]
        host.expect("8 linked")
        yield _idle(table.program.pid)
        host.menu("Free bid")
        host.press("ok")
        yield _clicks(_CLICK, phones)
        with _flooding(table.link, phones[-1]):
            yield _clicks(_BESIEGED, phones[:-1])
        yield _keys(phones)


def _joined(browser: Any, link: str) -> Any:
    phone = Thumbs(new_phone(browser))
    phone.page.goto(link)
    phone.tap("Nobody for now")
    phone.tap("Table")  # which from then on has a connection of its own
    phone.tap("Back to my handheld")
    phone.expect("linked")
    phone.page.evaluate(_STOPWATCH)
    return phone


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


def _clicks(measure: str, phones: list[Any]) -> Figure:
    """All have a thumb on the knob, and take turns to make a click of their bid."""
    for phone in phones:
        phone.expect("Back:pause")
        phone.page.evaluate("delays.length = 0")
        phone.touch("touchStart", phone.on_knob(0))
    for made in range(1, _ROUNDS + 1):
        for phone in phones:
            _time(phone, "touchMove", phone.on_knob(made + 0.4), made)
    for phone in phones:
        phone.touch("touchEnd")
    return _delays(measure, phones)


def _keys(phones: list[Any]) -> Figure:
    """Each opens the dial's help and closes it again, which redraws the whole screen."""
    for phone in phones:
        phone.page.evaluate("delays.length = 0")
    for made in range(1, _ROUNDS + 1):
        for phone in phones:
            _time(phone, "touchStart", phone.on_key("Roll" if made % 2 else "Back"), made)
            phone.touch("touchEnd")
    return _delays(_KEY, phones)


@contextmanager
def _flooding(link: str, phone: Any) -> Iterator[None]:
    """With its secret, a script spins the knob as fast as it can, and returns when cut off."""
    [cookie], stop = phone.page.context.cookies(), threading.Event()

    async def flood(session: Any) -> None:
        while not stop.is_set():
            with suppress(ConnectionError):
                line = await Caller(session, link, cookie["value"]).open()
                for _ in range(10_000):
                    await line.send("turn", 20)
                await line.reading

    with ThreadPoolExecutor() as pool:
        flooding = pool.submit(call, flood)
        try:
            yield
        finally:
            stop.set()
        flooding.result()


def _time(phone: Any, kind: str, point: dict[str, float], made: int) -> None:
    phone.touch(kind, point)
    phone.page.wait_for_function(f"() => delays.length === {made}", polling=50)


def _delays(measure: str, phones: list[Any]) -> Figure:
    delays = [delay for phone in phones for delay in phone.page.evaluate("delays")]
    median = statistics.median(delays)
    value = f"median {median:.0f} ms, worst {max(delays):.0f}, of {len(delays)}"
    return judged(measure, value, f"median {_MOST_MS} ms", median <= _MOST_MS)
