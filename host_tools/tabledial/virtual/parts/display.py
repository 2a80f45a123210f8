"""An OLED module as its datasheet has it: commands and data in, glass out."""

WIDTH = 128
PAGES = 8

# Commands that take one byte more. After one that it does not know, a controller obeys that byte.
_SHARED = {0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB}
_WITH_ARGUMENT = {"ssd1306": _SHARED | {0x20, 0x8D}, "sh1106": _SHARED | {0xAD}}
_CONTINUE, _IS_DATA = 0x80, 0x40


class Display:
    """An SSD1306 has 128 columns of RAM. An SH1106 has 132, and its glass shows the middle 128."""

    def __init__(self, controller: str) -> None:
        self._margin = 2 if controller == "sh1106" else 0
        self._columns = WIDTH + 2 * self._margin
        self._with_argument = _WITH_ARGUMENT[controller]
        self.address: int | None = 0x3C  # or 0x3D, by a link on the module; None while unplugged
        self.bytes_received = 0
        self.changes = 0  # grows only with what alters the glass, as a refresh does not
        self.reset()

    def reset(self) -> None:
        """As after any loss of power, however short."""
        self.changes += 1
        self.contrast = 0x7F
        self._ram = [bytearray(b"\xa5" * self._columns) for _ in range(PAGES)]  # noise
        self._on = False
        self._pumped = bool(self._margin)  # an SH1106's converter is on from reset
        self._upright = [False, False]
        self._page = self._column = 0
        self._awaiting: int | None = None

    def pixels(self) -> bytes:
        """Page by page, a byte for each column, with bit 0 at the top."""
        if not (self._on and self._pumped):
            return bytes(WIDTH * PAGES)
        pages = [bytes(page[self._margin : self._margin + WIDTH]) for page in self._ram]
        if self._margin and not self._upright[0]:
            pages = [page[::-1] for page in pages]
        if not self._upright[1]:
            pages = [bytes(int(f"{byte:08b}"[::-1], 2) for byte in page) for page in pages[::-1]]
        return b"".join(pages)

    def i2c(self, transaction: bytes) -> None:
        """Each control byte says whether one byte or all the rest follow, and of which kind."""
        at = 0
        while at < len(transaction):
            control = transaction[at]
            end = at + 2 if control & _CONTINUE else len(transaction)
            self.bytes_received += 1
            self.receive(transaction[at + 1 : end], bool(control & _IS_DATA))
            at = end

    def receive(self, data: bytes, is_data: bool) -> None:
        self.bytes_received += len(data)
        before = self._glass()
        for byte in data:
            if is_data:
                self._store(byte)
            elif self._awaiting is not None:
                self._set(self._awaiting, byte)
                self._awaiting = None
            else:
                self._obey(byte)
        self.changes += self._glass() != before

    def _glass(self) -> tuple[object, ...]:
        return b"".join(self._ram), self._on, self._pumped, self.contrast, *self._upright

    def _store(self, byte: int) -> None:
        column = self._column % self._columns
        if not self._margin and not self._upright[0]:  # an SSD1306 mirrors as it stores
            column = WIDTH - 1 - column
        self._ram[self._page][column] = byte
        self._column += 1

    def _set(self, command: int, value: int) -> None:
        if command == 0x81:
            self.contrast = value
        elif command == 0x8D:
            self._pumped = bool(value & 0x04)
        elif command == 0xAD:
            self._pumped = bool(value & 0x01)

    def _obey(self, command: int) -> None:
        if command in self._with_argument:
            self._awaiting = command
        elif command <= 0x0F:
            self._column = self._column & 0xF0 | command
        elif command <= 0x1F:
            self._column = self._column & 0x0F | (command & 0x0F) << 4
        elif 0xB0 <= command <= 0xB7:
            self._page = command & 7
        elif command in (0xAE, 0xAF):
            self._on = command == 0xAF
        elif command in (0xA0, 0xA1):
            self._upright[0] = command == 0xA1
        elif command in (0xC0, 0xC8):
            self._upright[1] = command == 0xC8
