"""Virtual handhelds on cells, which are linked by radio."""

import os
from collections.abc import Sequence

from handheld.boards import CHOICE_FILE
from handheld.cells.gauge import CURVES
from handheld.drivers.flash import Flash
from handheld.radio.key import SIZE, Key
from handheld.radio.pairing import Membership
from tabledial.virtual.live import LiveChain
from tabledial.virtual.parts.air import Air
from tabledial.virtual.parts.filesystem import Filesystem
from tabledial.virtual.unit import Unit

OUT_OF_RANGE = 200  # metres
_KIND = "alkaline"
# With no load. The flat ones save nothing, but are still above a brown-out.
CHARGES = {"fresh": CURVES[_KIND][-1] + 100, "low": CURVES[_KIND][2], "flat": CURVES[_KIND][0] - 50}


class RadioTable(LiveChain):
    """Paired already. Each still has its sockets, with nothing plugged in."""

    def __init__(self, flashes: Sequence[Filesystem]) -> None:
        first = _membership(flashes[0]).key
        secret = first.secret if first else os.urandom(SIZE)
        for place, flash in enumerate(flashes):
            if not _membership(flash).key:
                pair(flash, secret, rank=int(not place))
        units = [
            Unit(flash, place, model="s3pico", cells=_KIND) for place, flash in enumerate(flashes)
        ]
        super().__init__(units)
        self.charges = ["fresh"] * len(units)
        air = Air()
        for place, unit in enumerate(units):
            air.add(unit.board.aerial)
            self.set_cable(place, False)

    def is_away(self, place: int) -> bool:
        return self.units[place].board.aerial.metres == OUT_OF_RANGE

    def set_away(self, place: int, is_away: bool) -> None:
        self.units[place].board.aerial.metres = OUT_OF_RANGE if is_away else 0

    def set_charge(self, place: int, charge: str) -> None:
        self.charges[place] = charge
        if cells := self.units[place].board.cells:
            cells.millivolts = CHARGES[charge]

    def power_by_usb(self, place: int | None) -> None:
        for index, unit in enumerate(self.units):
            if unit.board.cells:
                unit.board.cells.plug_in(index == place)


def pair(flash: Filesystem, secret: bytes, rank: int) -> None:
    _membership(flash).save(Key(secret), rank)


def forget_board(flash: Filesystem) -> None:
    """One flash serves a Pico in one run, and an ESP32 in the next."""
    flash.files.pop(CHOICE_FILE, None)


def _membership(flash: Filesystem) -> Membership:
    return Membership(Flash(flash, flash.open))
