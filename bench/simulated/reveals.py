"""How soon and how evenly a reveal lands, on a simulated chain and on the air."""

import random
import statistics
from collections.abc import Iterator
from typing import Any

from bench import Figure, judged
from tabledial.virtual import reading
from tests.rig.network.airwaves import Room
from tests.rig.network.chain_play import seated
from tests.rig.player import chain

_REVEALS = 60
_LOSS = 0.1


def on_a_chain() -> Iterator[Figure]:
    return _times(chain(8), "chain of 8")


def by_radio() -> Iterator[Figure]:
    return _times(Room(loss=_LOSS).table(7), f"7 by radio with {_LOSS:.0%} lost")


def _times(players: list[Any], table: str) -> Iterator[Figure]:
    starts, spreads = zip(*_reveals(players), strict=True)
    for name, times, limit in (
        (f"Last seal to the countdown on every unit, {table}", starts, 300),
        (f"First unit to last showing the totals, {table}", spreads, 20),
    ):
        median = statistics.median(times)
        value = f"{median:.0f} ms, worst {max(times):.0f} ms"
        yield judged(name, value, f"median at most {limit} ms", median <= limit)


def _reveals(players: list[Any]) -> Iterator[tuple[float, float]]:
    """The last to seal has the last place, and one save in 20 takes 400 ms."""
    rng = random.Random(0)
    host, near, far = seated([players[0], players[1], players[-1]])
    for player in players:
        player.board.save_ms = lambda: 400 if rng.random() < 0.05 else 45
    for _ in range(_REVEALS // 2):
        host.arrange("recover", [1, 2], [0, 1, 2], True)
        host.arrange("declare", [[1, 0, 1, 0, 0, 0], [2, 1, 1, 0, 0, 0]])
        for bids in ((1, 2), ({"blood": 1}, {"sweat": 1})):
            host.wait(9000 + rng.random() * 250)
            for player in (near, far):
                player.turn(1)
            near.seal(bids[0])
            far.dial(2, 0 if isinstance(bids[1], int) else 1)
            yield _time_reveal(players, far)


def _time_reveal(players: list[Any], last: Any) -> tuple[float, float]:
    counting: dict[int, float] = {}
    totals: dict[int, float] = {}
    for place, player in enumerate(players):
        _watch(player.unit, place, counting, totals)
    last.board.set_key("ok", True)
    last.board.set_key("ok", False, 60)
    sealed = last.board.now + 60
    while len(totals) < len(players):
        last.wait(100)
        assert last.board.now < sealed + 20_000, "a unit never showed the totals"
    for player in players:
        del player.unit.step
    return max(counting.values()) - sealed, max(totals.values()) - min(totals.values())


def _watch(unit: Any, place: int, counting: dict[int, float], totals: dict[int, float]) -> None:
    """Notes when the unit's glass first holds the countdown, and then the totals."""
    step, display = unit.step, unit.board.display

    def step_and_look() -> None:
        before = display.bytes_received
        step()
        if display.bytes_received != before and place not in totals:
            lines = reading.read(display.pixels())
            if lines[0].startswith("Reveal"):
                counting.setdefault(place, unit.board.now)
            elif place in counting and "✓" in lines[1]:
                totals[place] = unit.board.now

    unit.step = step_and_look
