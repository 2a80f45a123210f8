"""A simulated table on the air: how soon and how evenly a reveal lands, and 5,000 storms."""

from collections.abc import Iterator

from bench import Figure
from bench.chain import reveal_times, storms
from tests.rig.network import radio_storm
from tests.rig.network.airwaves import Room

_LOSS = 0.1


def measure() -> Iterator[Figure]:
    yield from reveal_times(Room(loss=_LOSS).table(7), f"7 by radio with {_LOSS:.0%} lost")
    yield storms(radio_storm.check, "Seeded storms on the air, beside a second table")
