"""How much one phone may ask of the laptop. docs/protocol.md states each of these."""

import time

LONGEST_REQUEST = 8192  # bytes
MOST_CONNECTIONS = 128  # from everyone together
MOST_LINES = 3  # of one phone; a page has one
REQUESTS = (30, 150)  # a second, and in a burst
JOINERS = (40, 200)  # the requests of all who have the link and no seat


class Allowance:
    """A token bucket."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._left, self._at = burst, time.monotonic()

    def spend(self) -> float:
        """How many seconds early that was, or 0."""
        before, self._at = self._at, time.monotonic()
        left = min(self._burst, self._left + (self._at - before) * self._rate)
        self._left = max(left - 1, -self._burst)
        return max(0, -self._left / self._rate)
