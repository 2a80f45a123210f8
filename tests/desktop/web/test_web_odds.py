"""The odds that the table page is given as the Host types."""

import asyncio
import socket

import aiohttp
import pytest

from tabledial.web.odds_worker import OddsWorker
from tabledial.web.pages import seat_routes
from tabledial.web.room import Room
from tabledial.web.server import serving

TOO_LONG = "An expression has at most 1000 letters (column 1001)."
DEAR = "60d6dl1"  # about the most that is not refused


def odds_of(text):
    return asyncio.run(OddsWorker().odds_of(text))


def figures(chart):
    return {bar["total"]: (bar["chance"], bar["at_least"]) for bar in chart["bars"]}


@pytest.fixture
def programs(monkeypatch):
    """Each one that is started for some odds."""
    started, start = [], asyncio.create_subprocess_exec

    async def noted(*words, **options):
        started.append(await start(*words, **options))
        return started[-1]

    monkeypatch.setattr(asyncio, "create_subprocess_exec", noted)
    return started


def test_each_total_has_its_chance_and_that_of_at_least_as_much(programs):
    answer = odds_of("D20 + 5 adv to hit")
    assert answer["understood"] == "2d20kh1+5 # to hit"
    assert answer["chart"]["mean"] == "The mean is 18.825."
    shown = figures(answer["chart"])
    assert list(shown) == [str(total) for total in range(6, 26)]
    assert (shown["6"], shown["16"]) == (("0.3%", "100.0%"), ("5.3%", "75.0%"))
    assert programs == []


def test_a_long_tail_of_explosions_is_one_bar():
    chart = odds_of("6d10>=8!")["chart"]
    assert [bar["total"] for bar in chart["bars"]] == [*map(str, range(8)), "8 or more"]
    assert chart["ends"] == [0, "8 or more"] and chart["bars"][0]["at_least"] == "100.0%"


def test_bars_stand_at_their_totals_with_the_mean_among_them():
    chart = odds_of("d2*d2")["chart"]  # 1, 2, 2 or 4
    drawn = [(bar["place"], bar["height"], bar["at_least_height"]) for bar in chart["bars"]]
    assert drawn == [(1 / 8, 0.5, 1), (3 / 8, 1, 0.75), (7 / 8, 0.5, 0.25)]
    assert (chart["bar_width"], chart["mean_place"]) == (1 / 4, 1.75 / 4)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("d20+5>=15", {"0 (fails)": ("45.0%", "100.0%"), "1 (succeeds)": ("55.0%", "55.0%")}),
        ("7", {"7": ("100.0%", "100.0%")}),
        ("dF", {"-1": ("33.3%", "100.0%"), "0": ("33.3%", "66.7%"), "1": ("33.3%", "33.3%")}),
    ],
)
def test_a_test_a_number_and_a_negative_total_are_charted(text, shown):
    assert figures(odds_of(text)["chart"]) == shown


def test_long_work_is_done_by_another_program_and_many_totals_share_a_bar(programs):
    chart = odds_of("100d100 # ünïcode")["chart"]
    assert [program.returncode for program in programs] == [0]
    assert (chart["mean"], len(chart["bars"])) == ("The mean is 5050.", 199)
    assert figures(chart)["5050 to 5099"] == ("6.9%", "50.1%")
    assert chart["mean_place"] == pytest.approx(0.5, abs=0.005)


@pytest.mark.parametrize(
    ("text", "slip"),
    [
        ("2d6+1d101", ["2d6+1d", "1", "01", "A die has 1 to 100 sides (column 7)."]),
        ("d6[🎲]+d0", ["d6[🎲]+d", "0", "", "A die has 1 to 100 sides (column 8)."]),
        ("2d", ["2d", " ", "", "Expected the sides after d: a number, F or % (column 3)."]),
        ("1+" * 5000, ["…" + "1+" * 12, "1", "+1" * 11 + "+…", TOO_LONG]),
    ],
    ids=["sides", "emoji", "at the end", "long"],
)
def test_a_slip_is_pointed_at(text, slip):
    parts = ("before", "letter", "after", "cause")
    assert odds_of(text) == {"slip": dict(zip(parts, slip, strict=True))}


def test_odds_that_are_too_dear_are_refused_before_any_work(programs):
    lack = "The exact odds would take too long, as 100d6! can fall in too many ways."
    assert odds_of("100d6!") == {"understood": "100d6!", "lack": lack}
    assert programs == []


@pytest.mark.slow
def test_dear_odds_hold_nothing_up_and_end_when_their_page_hangs_up(programs):
    async def visit():
        listener = socket.create_server(("127.0.0.1", 0))
        address = "http://{}:{}".format(*listener.getsockname())
        async with (
            serving(seat_routes(Room(), None), listener, browse=False),
            aiohttp.ClientSession(address, headers={"Origin": address}) as browser,
        ):
            dear = asyncio.ensure_future(browser.post("/seat/odds", data=DEAR))
            while not programs:
                await asyncio.sleep(0.01)
            cheap = await (await browser.post("/seat/odds", data="2d6")).json()
            assert figures(cheap["chart"])["7"] == ("16.7%", "58.3%")
            assert not dear.done()
            dear.cancel()
            assert await programs[0].wait() != 0

    asyncio.run(asyncio.wait_for(visit(), 30))
