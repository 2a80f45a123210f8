"""The Host's unit with a link to each player's, so that nobody is reached through anybody else."""

import time
from functools import partial

from handheld import network
from tabledial.virtual.fingers import Fingers
from tabledial.virtual.live import Live
from tabledial.virtual.parts.filesystem import Filesystem
from tabledial.virtual.spoke import Message, Spoke, Wire
from tabledial.virtual.unit import Unit

HOST = network.HOST
MOST_SPOKES = network.MOST_UNITS - 1
_NUMBERS = range(100, 100 + MOST_SPOKES)  # apart from a chain's, which may have kept this table
_MAIL_TICK = 0.001


class Star(Live):
    """A spoke's place is its turn in `spokes`, from 1, as on a chain."""

    _idle_tick = 0.125  # a touch or the USB cable wakes it sooner

    def __init__(self, flash: Filesystem) -> None:
        self.hub = Unit(flash)
        super().__init__([self.hub])
        self.fingers = Fingers(self.hub.board)
        self.spokes: list[Spoke] = []
        self.hub.hardware.links_out = [
            Wire(partial(self._take_from, index), partial(self._give_to, index))
            for index in range(MOST_SPOKES)
        ]
        self.hub.step()

    def add(self, claim: int, in_place_of: Spoke | None = None) -> Spoke:
        index = self.spokes.index(in_place_of) if in_place_of else len(self.spokes)
        in_use = [spoke.number for spoke in self.spokes if spoke is not in_place_of]
        spoke = Spoke(min(set(_NUMBERS).difference(in_use)), self.hub, claim)
        self.spokes[index : index + 1] = [spoke]
        return spoke

    def remove(self, spoke: Spoke) -> None:
        """Those after it move up a place. The hub is not to take it for a pulled cable."""
        self.spokes.remove(spoke)
        if node := self.hub.node():
            node.poll_below()
            node.accept_loss()

    def rouse(self) -> None:
        """Call this before a touch, which would otherwise be made at the time of the last tick."""
        if time.monotonic() >= self._brisk_until:
            self._catch_up()
        self.wake(briskly=True)

    def advance(self, until: float) -> None:
        """A unit with nothing to do sleeps until then, and so makes one pass of its loop."""
        while True:
            last = min(self.spokes, key=lambda spoke: spoke.unit.board.now, default=None)
            if last and last.unit.board.now < self.hub.board.now:
                unit, fingers, has_mail = last.unit, last.fingers, bool(last.downward)
            else:
                unit, fingers = self.hub, self.fingers
                has_mail = bool(unit.board.usb_in) or any(spoke.upward for spoke in self.spokes)
            if unit.board.now >= until:
                return
            if not (has_mail or fingers.backlog()):
                unit.board.spend(until - unit.board.now)
            fingers.move()
            unit.step()

    def _pause(self, now: float) -> float:
        has_mail = self.hub.node() and any(spoke.upward for spoke in self.spokes)
        return _MAIL_TICK if has_mail else super()._pause(now)

    def _take_from(self, index: int) -> list[Message]:
        """The link speaks for its unit, which therefore is never lost and claims nothing itself."""
        return self.spokes[index].take_upward() if index < len(self.spokes) else [["here", []]]

    def _give_to(self, index: int, message: Message) -> None:
        if index < len(self.spokes):
            self.spokes[index].hear(message)
