"""An OLED module as its datasheet has it: commands and data in, glass out."""

WIDTH = 128
PAGES = 8

# Commands that take one byte more.
_WITH_ARGUMENT = {0x20, 0x81, 0x8D, 0xA8, 0xAD, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB}
_CONTINUE, _IS_DATA = 0x80, 0x40


class Display:
    """An SSD1306 has 128 columns of RAM. An SH1106 has 132, and its glass shows the middle 128."""

    def __init__(self, controller: str) -> None:
        self._margin = 2 if controller == "sh1106" else 0
        self._columns = WIDTH + 2 * self._margin
        self.bytes_received = 0
        self.reset()

    def reset(self) -> None:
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
        if not self._upright[0]:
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
        for byte in data:
            if is_data:
                self._ram[self._page][self._column % self._columns] = byte
                self._column += 1
            elif self._awaiting is not None:
                self._set(self._awaiting, byte)
                self._awaiting = None
            else:
                self._obey(byte)

    def _set(self, command: int, value: int) -> None:
        if command == 0x81:
            self.contrast = value
        elif command == 0x8D and not self._margin:
            self._pumped = bool(value & 0x04)
        elif command == 0xAD and self._margin:
            self._pumped = bool(value & 0x01)

    def _obey(self, command: int) -> None:
        if command in _WITH_ARGUMENT:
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
