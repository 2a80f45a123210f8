"""Milliseconds that never wrap, so that the rest of the firmware can compare them plainly."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Clock:
    def __init__(
        self,
        ticks: "Callable[[], Any]",
        difference: "Callable[[Any, Any], int]",
        sleep: "Callable[[int], None]",
    ) -> None:
        self.sleep = sleep
        self._ticks = ticks
        self._difference = difference
        self._latest = ticks()
        self._now = 0

    def now(self) -> int:
        ticks = self._ticks()
        self._now += self._difference(ticks, self._latest)
        self._latest = ticks
        return self._now
