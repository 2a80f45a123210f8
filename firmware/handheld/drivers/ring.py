"""Twelve WS2812 LEDs, within a current that a chain on one USB port can afford."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    Colour = tuple[int, int, int]

LEDS = 12
OFF = (0, 0, 0)
_CAP_MA = 60
_CHANNEL_MA = 20  # one colour of one LED at 255
_BUDGET = 255 * _CAP_MA // _CHANNEL_MA


class Ring:
    def __init__(self, strip: "Any", places: "Sequence[int]") -> None:
        self._strip = strip
        self._places = places

    def use(self, order: str) -> None:
        """Such as "GRB". It must be told before it can show."""
        self._order = ["RGB".index(channel) for channel in order]
        self._shown: object = None

    def show(self, colours: "Sequence[Colour]", level: int) -> None:
        """`level` is the brightness, out of 255."""
        if (colours, level) == self._shown:
            return
        self._shown = (colours, level)
        level = min(level, _BUDGET * 255 // max(1, sum(map(sum, colours))))
        buffer = self._strip.buf
        first, second, third = self._order
        for place, colour in zip(self._places, colours):
            at = 3 * place
            buffer[at] = colour[first] * level // 255
            buffer[at + 1] = colour[second] * level // 255
            buffer[at + 2] = colour[third] * level // 255
        self._strip.write()
