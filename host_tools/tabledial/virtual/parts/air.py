"""The air between virtual radios: range, loss, repeats and reordering.

docs/testing.md lists what is assumed here, and why.
"""

import heapq
import itertools
import math
import random
from collections.abc import Callable
from dataclasses import dataclass, field

SENSITIVITY = -98  # dBm, at 1 Mbit/s
TRIES = 7  # of a packet that is never acknowledged
_AT_ONE_METRE = -40
_DB_A_DECADE = 30  # indoors
_FADING_DB = 10  # above the sensitivity, where packets begin to be lost
_FRAMING = 83  # bytes
_LATEST_MS = 300


@dataclass(frozen=True)
class Packet:
    sender: bytes
    receiver: bytes
    data: bytes
    keys: tuple[bytes, bytes] | None = None  # the master and local keys, if it is encrypted
    channel: int = 1

    def is_for_many(self) -> bool:
        return bool(self.receiver[0] & 1)

    def airtime(self) -> float:
        return (len(self.data) + _FRAMING) * 8 / 1000


@dataclass(eq=False)
class Aerial:
    """One board's place in the room, and what is on its way there."""

    now: Callable[[], float]
    address: bytes = b""
    metres: float = 0.0  # from the middle of the table
    channel: int | None = None  # while Wi-Fi is on
    air: "Air | None" = None
    incoming: list[tuple[float, int, Packet, int]] = field(default_factory=list)  # a heap
    half_written: int = 0  # if set, the next read finds only so many bytes of its packet
    callbacks_to_miss: int = 0  # of the next sends

    def tune(self, channel: int | None) -> None:
        self.channel = channel
        self.incoming.clear()


class Air:
    """Each chance is for one packet and one receiver, after the radio's own retries."""

    def __init__(self, seed: int | str | None = None, loss: float = 0.0) -> None:
        self.loss = loss
        self.repeats = 0.0
        self.reordering = 0.0
        self.listeners: list[Callable[[float, Packet], None]] = []
        self._aerials: list[Aerial] = []
        self._rng = random.Random(seed)
        self._order = itertools.count()

    def add(self, aerial: Aerial) -> None:
        aerial.air = self
        self._aerials.append(aerial)

    def carry(self, packet: Packet, start: float, source: Aerial | None = None) -> bool:
        """Whether it was acknowledged, which says nothing of whether it will be read."""
        for listener in self.listeners:
            listener(start, packet)
        is_acknowledged = is_for_many = packet.is_for_many()
        for aerial in self._aerials:
            is_addressed = aerial.address == packet.receiver or is_for_many
            if is_addressed and aerial is not source and aerial.channel == packet.channel:
                metres = aerial.metres + (source.metres if source else 0)
                is_acknowledged |= self._reach(aerial, packet, start, strength_at(metres))
        return is_acknowledged

    def _reach(self, aerial: Aerial, packet: Packet, start: float, strength: int) -> bool:
        luck = self._rng.random
        if luck() < max(self.loss, 1 - (strength - SENSITIVITY) / _FADING_DB):
            return False
        delays = [luck() * _LATEST_MS if luck() < self.reordering else 0]
        if luck() < self.repeats:
            delays.append(luck() * _LATEST_MS)
        for delay in delays:
            arrival = start + packet.airtime() + delay
            heapq.heappush(aerial.incoming, (arrival, next(self._order), packet, strength))
        return True


def strength_at(metres: float) -> int:
    return round(_AT_ONE_METRE - _DB_A_DECADE * math.log10(max(1, metres)))
