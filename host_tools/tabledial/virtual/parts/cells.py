"""Three AA cells, their switch, and the cable that may bring power in their place."""

import random

USB_MV = 4700  # after its diode
_BROWN_OUT_MV = 2200  # below which a module's own converter gives up


class Cells:
    """Set `millivolts`, `is_switched_on` and `cable_mv` at any time."""

    def __init__(self) -> None:
        self.millivolts = 4600.0  # of all three, with no load
        self.ohms = 0.6
        self.noise_mv = 15.0  # the standard deviation of one reading
        self.is_switched_on = True
        self.cable_mv = 0.0
        self._random = random.Random(0)

    def plug_in(self, is_plugged: bool = True) -> None:
        self.cable_mv = USB_MV * is_plugged

    def under_load(self, milliamps: float) -> float:
        if not self.is_switched_on:
            return 0
        return self.millivolts - self.ohms * milliamps * (self.millivolts > self.cable_mv)

    def can_supply(self, milliamps: float) -> bool:
        return max(self.cable_mv, self.under_load(milliamps)) >= _BROWN_OUT_MV

    def measured(self, millivolts: float) -> float:
        """At the pin, through the divider."""
        return max(0.0, self._random.gauss(millivolts, self.noise_mv)) / 2
