"""The ring oscillator, whose jitter is behind `os.urandom`. rp2040py's never varies."""

from random import Random

from rp2040py.peripherals.peripheral import BasePeripheral

ROSC_KEY = 0x40060
RANDOM_BIT = 0x1C


class RingOscillator(BasePeripheral):
    def __init__(self, mcu, jitter: Random) -> None:
        super().__init__(mcu, "ROSC")
        self._jitter = jitter

    def read_uint32(self, offset: int) -> int:
        if offset == RANDOM_BIT:
            return self._jitter.getrandbits(1)
        return super().read_uint32(offset)
