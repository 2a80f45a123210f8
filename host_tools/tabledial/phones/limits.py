"""How much one phone may ask of the laptop. docs/protocol.md states each of these."""

import time

LONGEST_MESSAGE = 256  # bytes
MOST_CLICKS = 20  # in one message
MOST_CONNECTIONS = 128  # from everyone together
MOST_SOCKETS = 6  # of one phone; a page has two
MESSAGES = (100, 200)  # a second, and in a burst
REQUESTS = (20, 100)
JOINERS = (40, 200)  # the requests of all who have the link and no seat
COST_OF_A_PICK = 25  # in messages, as it restarts a handheld
MOST_BACKLOG = 200  # touches that a handheld has yet to take


class Allowance:
    """A token bucket."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._left, self._at = burst, time.monotonic()

    def spend(self, cost: float = 1) -> float:
        """How many seconds early that was, or 0."""
        before, self._at = self._at, time.monotonic()
        left = min(self._burst, self._left + (self._at - before) * self._rate)
        self._left = max(left - cost, -self._burst)
        return max(0, -self._left / self._rate)

    def exhaust(self) -> None:
        """Nothing more is due for a second."""
        self._left, self._at = -self._rate, time.monotonic()
