"""The chain's seeded storms over the air, with a second table in the room.

Packets are lost, repeated and reordered, and old ones come again long after. Handhelds leave the
room, restart and stall. The second storm adds the chain's mishaps, and so several keepers at once.
"""

import random

from handheld.radio.radio import Radio
from tablecore import events
from tablecore.characters.ready_made import PARTY
from tablecore.journal.keeper import CHECKPOINT_EVERY
from tabledial.virtual.board import Board
from tabledial.virtual.parts.air import Air, Packet
from tabledial.virtual.parts.filesystem import Filesystem
from tabledial.virtual.radio_table import OUT_OF_RANGE, pair
from tests.rig.network import storm


class Seat(storm.Seat):
    """`lag` is added to each pass, which makes a storm cheaper and no kinder."""

    def __init__(self, number, rng, shown, board, lag):
        self._lag = lag
        super().__init__(number, rng, shown, board)

    def reboot(self):
        super().reboot()
        self.radio = Radio(self.hardware, self.hardware.antenna, self.node)

    def step(self):
        if self.is_on:
            self.radio.poll()
        super().step()
        self.board.spend(self._lag)


def _table(rng, air, shown, numbers, lag):
    secret, seats = rng.randbytes(16), []
    for number in numbers:
        board = Board("s3pico", None, Filesystem())
        board.flash.files["board.txt"] = b"s3pico"
        pair(board.flash, secret, rank=int(not seats))
        air.add(board.aerial)
        seats.append(Seat(number, rng, shown, board, lag))
    keeper = seats[0].node
    keeper.submit(keeper.next_sender(), ["roster", PARTY])
    return seats


def _blow(seats, others, air, rng, mishap):
    heard = []
    air.listeners = [lambda _, packet: heard.append(packet)]
    air.loss, air.repeats, air.reordering = (rng.choice((0.01, 0.05, 0.1, 0.2)) for _ in range(3))
    for seat in seats + others:
        seat.playing = True
        seat.board.save_ms = lambda: rng.choice((45, 45, 45, 400))
    for _ in range(storm.STORM_MS // 400):
        storm.run(seats + others, 400)
        luck, seat = rng.random(), rng.choice(seats)
        if luck < 0.1:
            seat.board.aerial.metres = rng.choice((60, OUT_OF_RANGE))
        elif luck < 0.2:
            seat.reboot()
        elif luck < 0.35:
            seat.board.black_out(400)
        elif luck < 0.8:
            seat.board.aerial.metres = 0
        for old in rng.choices(heard, k=3) if heard else ():
            air.carry(old, seat.board.now)
            feigned = Packet(rng.choice(seats).board.aerial.address, old.receiver, old.data)
            air.carry(feigned, seat.board.now)
        mishap()
    air.loss = air.repeats = air.reordering = 0
    for seat in seats + others:
        seat.playing, seat.board.aerial.metres = False, 0
        if not seat.is_on:
            seat.is_on = True
            seat.reboot()


def _settle(*tables):
    for _ in range(storm.CALM_MS // 300):
        storm.run([seat for seats in tables for seat in seats], 300)
        if all(map(storm.is_one_table, tables)):
            return
    raise AssertionError("the table did not settle")


def _unsaid_differences(seats):
    """Followers that hold other tables than their keeper, and do not say so."""
    keepers = [seat.node.shelf for seat in seats if seat.node.role() == "keeper"]
    return {
        seat
        for seat in seats
        for kept in keepers
        if seat.node.role() == "follower"
        and (copy := seat.node.shelf).journal.id == kept.journal.id
        and copy.table.count == kept.table.count
        and copy.table.state != kept.table.state
        and not copy.journal.missing()
    }


def _reunite(seats):
    """People take whatever is offered first, until there is one table."""
    unsaid = set()
    for _ in range(storm.CALM_MS // 250):
        storm.run(seats, 1000)
        before, unsaid = unsaid, _unsaid_differences(seats)
        assert not before & unsaid, "two tables differ, and nobody is told"
        nodes = [seat.node for seat in seats]
        partings = [node.conflict() for node in nodes if node.conflict()]
        states = [node.shelf.table.state for node in nodes]
        if not partings and storm.is_one_table(seats) and states.count(states[0]) == len(states):
            return
        if partings and not any(conflict.is_settling() for conflict in partings):
            storm.settle_one(seats)
        elif all(node.role() == "cut off" for node in nodes):
            nodes[0].promote()
    raise AssertionError("the handhelds never came to one table")


def _hold_to_promises(seats, shown):
    records = storm.hold_to_promises(seats, shown)
    senders = {event.tag.split(".")[0] for event in map(events.decode, records) if event.tag}
    assert senders <= {seat.node.unit for seat in seats}, "two tables have mixed"
    return records


def check(seed):
    """Returns how many events the storm made. A failure names its seed."""
    try:
        rng, air, shown, shown_there = random.Random(seed), Air(seed), set(), set()
        numbers = rng.sample(range(100), 2 + rng.choice((2, 3, 3, 4, 5, 7)))
        seats = _table(rng, air, shown, numbers[2:], 10)
        others = _table(rng, air, shown_there, numbers[:2], 60)
        keeper = seats[0].node
        for _ in range(rng.choice((0, 0, 0, CHECKPOINT_EVERY - 8))):
            keeper.submit(keeper.next_sender(), ["scene", None])
        for seat in seats + others:
            seat.board.now = seats[0].board.now
        _settle(seats, others)
        _blow(seats, others, air, rng, lambda: None)
        _settle(seats, others)
        records = _hold_to_promises(seats, shown)
        _hold_to_promises(others, shown_there)
        for seat in others:
            seat.board.aerial.tune(None)
        _blow(seats, [], air, rng, storm.Mishaps(seats, rng))
        _reunite(seats)
        storm.hold_to_what_was_shown(seats)
    except Exception as failure:
        raise AssertionError(f"seed {seed}: {failure!r}") from failure
    return sum(b'"scene"' not in record for record in records)
