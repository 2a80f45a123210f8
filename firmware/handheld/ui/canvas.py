"""Eight rows of text and sprites, each row one page of the display.

A screen describes the whole of itself for every input. That is cheap, as only a row whose
description has changed is turned into pixels. One that the knob spins also keeps a backdrop.
"""

from handheld.drivers.oled import PAGES, WIDTH
from handheld.ui.font import columns, double, numeral

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Fit = Callable[[str, int], str]
    # Room, content, x and alignment. A sprite's room is 0, so text is never compared with bytes.
    Item = tuple[int, str | bytes, int, int]

LEFT, CENTRE, RIGHT = range(3)  # how many halves of its width lie before its x
MIDDLE = WIDTH // 2
_RULE = b"\x08\x00" * MIDDLE
_MORE_THAN_FIT = 66  # letters, of the narrowest
_MARK = columns("▶")


def width(text: str) -> int:
    """Far more than a row is not measured to its end, which would take a long run of heap."""
    return len(columns(text if len(text) <= _MORE_THAN_FIT else text[:_MORE_THAN_FIT]))


def fit(text: str, room: int, mark: str = "") -> str:
    """Shortened if need be, with an ellipsis and then `mark`. A mook keeps its number."""
    if width(text) <= room + 1:  # its last column is blank
        return text
    if text.endswith(" "):  # a title's
        return fit(text.rstrip(" "), room - width(" "), mark) + " "
    stem = text.rstrip("0123456789")
    ending = "…" + mark + text[len(stem) :][-2:]
    room -= width(ending) - 1
    stem = stem[: room // 2]
    while stem and width(stem) > room:
        stem = stem[: -max(1, (width(stem) - room) // 6)]
    return stem + ending


def wrap(text: str) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and width(line + " " + word) > WIDTH:
                lines.append(line)
                line = ""
            line += " " + word if line else word
            while width(line) > WIDTH:
                lines.append(line[:16])
                line = line[16:]
        lines.append(line)
    return lines


class Canvas:
    def __init__(self, shorten: "Fit" = fit) -> None:
        self._shorten = shorten
        self._rows: list[list[Item]] = []
        self.start_afresh()

    def start_afresh(self) -> None:
        self._drawn: list[list[Item]] = [[] for _ in range(PAGES)]
        self._pages = [bytes(WIDTH)] * PAGES
        self.clear()

    def clear(self) -> None:
        self._rows = [[], [], [], [], [], [], [], []]
        self._marked: int | None = None
        self._backdrop: list[Item] = []
        self._backdrop_of: object = None

    def keep(self, subject: object) -> None:
        """Make what is drawn so far a backdrop. `subject` is all that it depends on."""
        self._backdrop = [(0, _render(items, self._shorten), 0, LEFT) for items in self._rows]
        self._backdrop_of = subject
        self.recall(subject)

    def recall(self, subject: object) -> bool:
        """Go back to the bare backdrop, unless it is of something else or has been cleared."""
        if subject != self._backdrop_of:
            return False
        self._rows = [[item] for item in self._backdrop]
        return True

    def text(self, row: int, text: str, x: int = 0, align: int = LEFT, room: int = WIDTH) -> None:
        self._rows[row].append((room, text, x, align))

    def number(self, row: int, number: int, x: int, align: int = LEFT) -> None:
        self._rows[row].append((0, numeral(number), x, align))

    def centre(self, row: int, text: str) -> None:
        self._rows[row].append((WIDTH, text, MIDDLE, CENTRE))

    def sprite(self, row: int, pages: list[bytes], x: int = MIDDLE, align: int = CENTRE) -> None:
        for page in pages:
            self._rows[row].append((0, page, x, align))
            row += 1

    def headline(self, row: int, text: str) -> None:
        """Two rows high if it fits, and otherwise small."""
        if width(text) <= MIDDLE:
            self.sprite(row, double(text))
        else:
            self.centre(row, text)

    def mark(self, row: int) -> None:
        """The cursor. Moving it needs no new page, and no row is lettered again."""
        self._marked = row

    def title(self, left: str, right: str = "", room: int = WIDTH) -> None:
        """The top row: a dotted rule, which the words then cover."""
        self._rows[0] += [(0, _RULE, 0, LEFT), (room, left, 0, LEFT)]
        if right:
            self._rows[0].append((WIDTH, " " + right, WIDTH + 1, RIGHT))

    def pages(self) -> list[bytes]:
        rows, drawn = self._rows, self._drawn
        for row in range(PAGES):
            if rows[row] != drawn[row]:
                self._pages[row] = _render(rows[row], self._shorten)
                drawn[row] = rows[row][:]
        pages = self._pages[:]
        if self._marked is not None:
            pages[self._marked] = _MARK + pages[self._marked][len(_MARK) :]
        return pages


def _render(items: "list[Item]", shorten: "Fit") -> bytes:
    page = bytearray(WIDTH)
    for room, content, x, align in items:
        drawn = _lettered(content, room, shorten) if isinstance(content, str) else content
        size = len(drawn)
        x -= size * align // 2
        if x < 0:
            x = 0
        if x + size > WIDTH:
            drawn, size = drawn[: WIDTH - x], WIDTH - x
        page[x : x + size] = drawn
    return bytes(page)


def _lettered(text: str, room: int, shorten: "Fit") -> bytes:
    drawn = columns(text)
    return drawn if len(drawn) <= room + 1 else columns(shorten(text, room))
