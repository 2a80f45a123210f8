"""The display and the ring, as the session sees them. Beneath these it draws on unawares."""

from handheld.drivers.oled import PAGES, WIDTH
from handheld.drivers.ring import LEDS, OFF

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from handheld.cells.gauge import Gauge
    from handheld.drivers.oled import I2cBus, Oled
    from handheld.drivers.ring import Colour, Ring
    from handheld.drivers.spi_bus import SpiBus

_DARK = [OFF] * LEDS
BLANK = [bytes(WIDTH)] * PAGES
_SLEEP = b"\x00\xae\x8d\x10"  # the display off, and an SSD1306's charge pump
_NOTICE_CONTRAST = 120
_CORNER = bytes(5)
_BARS = 5
_DIMMED = 4  # the ring's level when nobody is playing, which is not worth its supply


class ShadedOled:
    def __init__(self, oled: "Oled", bus: "I2cBus | SpiBus") -> None:
        self.is_dark = False
        self.notice: list[bytes] | None = None
        self.use = oled.use
        self._oled = oled
        self._bus = bus
        self._pages = BLANK
        self._contrast = 0
        self._bars = -1

    @property
    def answers(self) -> bool:
        return self._oled.answers

    def show(self, pages: list[bytes], contrast: int) -> None:
        self._pages, self._contrast = pages, contrast
        if not self.notice:
            self._draw()

    def recopy(self) -> None:
        self._oled.recopy()
        self._pages = [bytes(bytearray(page)) for page in self._pages]

    def refresh(self, now: int) -> None:
        if not self.is_dark:
            self._oled.refresh(now)

    def resend(self) -> None:
        if not self.is_dark:
            self._oled.resend()

    def mark(self, charge: int) -> None:
        """A cell in the bottom corner of any screen that has room, or none if it is below 0."""
        bars = (charge * _BARS + 99) // 100 if charge >= 0 else -1
        if bars != self._bars:
            self._bars = bars
            self._draw()

    def cover(self, notice: "list[bytes] | None") -> None:
        self.notice = notice
        self._draw()

    def darken(self) -> None:
        self.is_dark = True
        try:
            self._bus.command(_SLEEP)
        except OSError:
            pass  # a loose wire must not stop play

    def light(self) -> None:
        """The new picture first, so that the old one is never glimpsed."""
        self.is_dark = False
        self._draw()
        self._oled.resend()

    def _draw(self) -> None:
        if self.is_dark:
            return
        pages = self.notice or self._pages
        if self._bars >= 0 and pages[-1].endswith(_CORNER):
            inside = 0x83 | 0xFF80 >> self._bars & 0xFF
            pages = pages[:-1] + [pages[-1][:-4] + bytes((0xFE, inside, inside, 0xFE))]
        self._oled.show(pages, _NOTICE_CONTRAST if self.notice else self._contrast)


class ShadedRing:
    """Twelve LEDs draw 12 mA even when they are dark, so their supply is then cut."""

    def __init__(self, ring: "Ring", power: "Callable[[bool], None]", gauge: "Gauge") -> None:
        self.use = ring.use
        self._ring = ring
        self._power = power
        self._gauge = gauge
        self._has_power = True
        self._colours: Sequence[Colour] = _DARK
        self._level = 0
        self._is_dark = False

    def show(self, colours: "Sequence[Colour]", level: int) -> None:
        self._colours, self._level = colours, level
        is_spared = self._is_dark or (level <= _DIMMED and self._gauge.is_in_use)
        is_lit = not is_spared and colours != _DARK
        if is_lit and not self._has_power:
            self._power(True)
        # Dark before the supply goes, so that the next pattern is never taken for already shown.
        self._ring.show(colours if is_lit else _DARK, level)
        if self._has_power and not is_lit:
            self._power(False)
        self._has_power = is_lit

    def set_dark(self, is_dark: bool) -> None:
        self._is_dark = is_dark
        self.show(self._colours, self._level)
