"""Fair dice from a source of random bytes."""

from tablecore.checks import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_BLOCK = 16
_FEWEST_DISTINCT = 6  # a working source has fewer in one block of 10**17
_MOST_REJECTIONS = 64  # each has a chance below one half
_STUCK = "The random source is stuck. Switch off and on again"


class Dice:
    def __init__(self, urandom: "Callable[[int], bytes]") -> None:
        self._urandom = urandom
        self._block = b""
        self._used = 0

    def below(self, bound: int) -> int:
        """Uniform over 0 to bound - 1. Values that would favour the low faces are thrown away."""
        for _ in range(_MOST_REJECTIONS):
            value, span = self._byte(), 256
            while span < bound:
                value, span = value * 256 + self._byte(), span * 256
            if value < span - span % bound:
                return value % bound
        raise Refused(_STUCK)

    def roll(self, count: int, sides: int) -> list[int]:
        return [self.below(sides) + 1 for _ in range(count)]

    def _byte(self) -> int:
        if self._used == len(self._block):
            block = self._urandom(_BLOCK)
            if block == self._block or len(set(block)) < _FEWEST_DISTINCT:
                raise Refused(_STUCK)
            self._block, self._used = block, 0
        self._used += 1
        return self._block[self._used - 1]
