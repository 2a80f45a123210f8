"""A long campaign, played through the real keeper with random bids."""

import itertools
import random
from collections.abc import Iterator
from typing import Any

from tablecore import events
from tablecore.characters.party import MOST_CHARACTERS
from tablecore.dice.source import Dice
from tablecore.journal.keeper import Keeper
from tablecore.journal.sealing import PADDING
from tablecore.protocol.sender import Sender
from tablecore.table import Table

_ACTIONS_AN_EVENING = 60


class _Store:
    def __init__(self) -> None:
        self.table = Table()
        self.records: list[bytes] = []

    def append(self, records: list[bytes]) -> None:
        for record in records:
            self.records.append(record)
            event = events.decode(record)
            assert event
            self.table.apply(event)

    def last(self) -> int:
        return self.table.count

    def event(self, number: int) -> events.Event | None:
        return events.decode(self.records[number - 1])


def records(count: int, unit: str = "bench") -> list[bytes]:
    """The first `count` records of one journal, the same every time, with a full table."""
    chance, store = random.Random(1), _Store()
    keeper = Keeper(store, Dice(chance.randbytes), unit, "boot")
    for counter, command in enumerate(_commands(chance, keeper, store.table), 1):
        if len(store.records) >= count:
            break
        if refusal := keeper.run(Sender(f"{unit}.boot.{counter}"), command):
            raise RuntimeError(f"{command}: {refusal}")
    return store.records[:count]


def _commands(chance: random.Random, keeper: Keeper, table: Table) -> Iterator[list[Any]]:
    yield ["roster", [{"name": f"Scoundrel {who}"} for who in range(1, MOST_CHARACTERS + 1)]]
    for action in itertools.count(1):
        pair = chance.sample(table.cast(), 2)
        approaches = [chance.randrange(3) for _ in pair]
        yield ["declare", [[who, approaches[seat], 1, 0, 0, 0] for seat, who in enumerate(pair)]]
        for _, seat in itertools.product(("initiative", "goal"), range(2)):
            bid = [PADDING] * 3
            held = table.character(pair[seat]).counts()[approaches[seat]]
            bid[approaches[seat]] += chance.randrange(held)
            yield ["seal", keeper.round.token, seat, bid]
        yield ["recover", pair, [0, 1, 2], True]
        yield ["roll", chance.choice(["2d6", "4dF"])]
        if action % 10 == 0:
            yield ["undo", table.undoable, False]
        if action % _ACTIONS_AN_EVENING == 0:
            yield ["new_evening"]
