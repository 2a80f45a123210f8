"""A 128x64 OLED on an SSD1306 or an SH1106, in the page addressing that both understand."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

WIDTH = 128
PAGES = 8
_GAP = bytes(12)  # unchanged columns that take longer to send than to skip
_PADDED = WIDTH + len(_GAP)  # so that a gap follows the last change too

# Off; clock; 64 rows; no offset; first line 0; mirror both axes; pin layout; show RAM; not inverse.
_SETUP = b"\xae\xd5\x80\xa8\x3f\xd3\x00\x40\xa1\xc8\xda\x12\xa4\xa6"
# Each controller's charge pump and addressing, and its first visible column.
_CONTROLLERS = {"ssd1306": (b"\x8d\x14\x20\x02", 0), "sh1106": (b"\xad\x8b", 2)}
_ON = b"\xaf"
_CONTRAST, _PAGE, _COLUMN_HIGH = 0x81, 0xB0, 0x10


class I2cBus:
    ADDRESS = 0x3C

    def __init__(self, i2c: "Any") -> None:
        self._i2c = i2c
        # 0x80 marks one command byte and 0x40 the rest as data, so data takes one transaction.
        self._head = bytearray(b"\x80\x00\x80\x00\x80\x00\x40")

    def command(self, commands: bytes) -> None:
        self._i2c.writevto(self.ADDRESS, (b"\x00", commands))

    def data(self, page: int, column: int, columns: bytes) -> None:
        head = self._head
        head[1], head[3], head[5] = _PAGE | page, column & 15, _COLUMN_HIGH | column >> 4
        self._i2c.writevto(self.ADDRESS, (head, columns))


class SpiBus:
    def __init__(self, spi: "Any", select: "Any", is_data: "Any") -> None:
        self._spi, self._select, self._is_data = spi, select, is_data

    def command(self, commands: bytes) -> None:
        self._write(0, commands)

    def data(self, page: int, column: int, columns: bytes) -> None:
        self._write(0, bytes((_PAGE | page, column & 15, _COLUMN_HIGH | column >> 4)))
        self._write(1, columns)

    def _write(self, is_data: int, data: bytes) -> None:
        self._is_data.value(is_data)
        self._select.value(0)
        self._spi.write(data)
        self._select.value(1)


class Oled:
    """Sends only the columns that differ from what the controller holds."""

    def __init__(self, bus: "I2cBus | SpiBus", controller: str) -> None:
        self.controller = controller
        self.answers = False  # a loose wire must not stop play or the USB port
        self._bus = bus
        self._contrast = 0
        self._shown = [b""] * PAGES

    def use(self, controller: str) -> None:
        self.controller, self.answers = controller, False

    def show(self, pages: list[bytes], contrast: int) -> None:
        try:
            starting = not self.answers
            if starting:
                self._bus.command(_SETUP + _CONTROLLERS[self.controller][0])
                self._shown = [b""] * PAGES
            if starting or contrast != self._contrast:
                self._bus.command(bytes((_CONTRAST, contrast)))
                self._contrast = contrast
            shown = self._shown
            for page in range(PAGES):
                if pages[page] != shown[page]:
                    self._update(page, shown[page], pages[page])
                    shown[page] = pages[page]
            if starting:
                self._bus.command(_ON)  # only now, as the RAM powers up full of noise
            self.answers = True
        except OSError:
            self.answers = False

    def _update(self, page: int, old: bytes, new: bytes) -> None:
        margin = _CONTROLLERS[self.controller][1]
        if not old:
            self._bus.data(page, margin, new)
            return
        # Zero wherever a column is unchanged. Long integers get there without a loop in Python.
        difference = int.from_bytes(old, "little") ^ int.from_bytes(new, "little")
        rest = difference.to_bytes(_PADDED, "little").lstrip(b"\0")
        while rest:
            start, size = _PADDED - len(rest), rest.find(_GAP)
            self._bus.data(page, margin + start, new[start : start + size])
            rest = rest[size:].lstrip(b"\0")
