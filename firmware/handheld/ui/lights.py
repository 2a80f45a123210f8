"""Patterns for the ring. Each also differs in shape, and the screen says the same in words."""

from handheld.drivers import ring
from handheld.drivers.ring import LEDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drivers.ring import Colour

OFF = ring.OFF
WHITE = (150, 150, 150)
GREEN = (0, 220, 60)
HUMOURS = ((255, 10, 10), (255, 170, 0), (20, 90, 255))

DARK = [OFF] * LEDS
CHOOSING = [WHITE, OFF, OFF] * (LEDS // 3)
SEALED = [(0, 110, 30)] * LEDS


def arc(lit: int, colour: "Colour") -> "list[Colour]":
    return ([colour] * lit + DARK)[:LEDS]


def chips(humour: int, held: int, spending: int = 0) -> "list[Colour]":
    """A stack from twelve o'clock. A second lap is white; what is about to go is dim."""
    red, green, blue = colour = HUMOURS[humour]
    kept = max(0, held - spending)
    stack = [colour] * kept + [(red // 6, green // 6, blue // 6)] * (held - kept)
    laps = min(max(0, kept - LEDS), LEDS)
    return ([WHITE] * laps + stack[laps:] + DARK)[:LEDS]


def gauge(colour: int, held: int, then: int, maximum: int) -> "list[Colour]":
    """As chips, to scale if there are more than lights. Only nothing at all is dark."""
    if maximum > LEDS:
        held, then = (held * LEDS + maximum - 1) // maximum, (then * LEDS + maximum - 1) // maximum
    return chips(colour, max(held, then), max(0, held - then))


def half(right: bool, colour: "Colour") -> "list[Colour]":
    lit = [OFF] + [colour] * 5
    return lit + DARK[:6] if right else DARK[:6] + lit
