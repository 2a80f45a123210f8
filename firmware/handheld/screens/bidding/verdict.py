"""A reveal on the ring, which the hood does not hide: who won, and by how much.

It flashes the winner's seat, once for the first, and then shows a light for each point of the
margin. Neither rests on colour, or on the side from which it is seen.
"""

from handheld.drivers.ring import LEDS
from handheld.ui import lights

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drivers.ring import Colour
    from handheld.ui import Flow, Ui

_BEAT_MS = 200
_MARGIN_BEATS = 10
_ROUNDS = 3  # after which the margin stays


class Verdict:
    def __init__(self, ui: "Ui", flashes: int, margin: int, colour: "Colour") -> None:
        """With no margin, two opposite lights say that it was a tie."""
        self._ui = ui
        self._began = ui.now()
        self._flashes = flashes
        self._flash = lights.arc(LEDS, colour)
        self._margin = lights.arc(margin, colour) if margin else lights.arc(1, colour)[:6] * 2

    def read(self) -> "Flow[str | None]":
        """As `Ui.read`, with the ring kept going."""
        ui = self._ui
        revision, flashing = ui.node.revision, 2 * self._flashes
        while True:
            beats = (ui.now() - self._began) // _BEAT_MS
            rounds, beat = divmod(beats, flashing + 1 + _MARGIN_BEATS)
            if rounds >= _ROUNDS or not flashing:
                ui.glow(self._margin)
                return (yield from ui.read())
            if beat > flashing:
                ui.glow(self._margin)
                beats += flashing + _MARGIN_BEATS - beat
            else:
                ui.glow(self._flash if beat % 2 else lights.DARK)
            key = yield from ui.read(until=self._began + (beats + 1) * _BEAT_MS)
            if key or revision != ui.node.revision:
                return key
