"""Reads a screen back from its pixels: for key scripts, and for those who cannot see the page."""

import functools
import itertools

from handheld.ui import font
from tabledial.virtual.parts.display import PAGES, WIDTH

_LARGE = "0123456789?+-"
_TALLEST = len(font.huge("0"))


def read(pixels: bytes) -> list[str]:
    """Eight rows of text. Larger letters read on their top row. Pictures are passed over."""
    return list(_read(pixels))


@functools.lru_cache(maxsize=1024)
def _read(pixels: bytes) -> list[str]:
    pages = [bytearray(pixels[at : at + WIDTH]) + bytes(4) for at in range(0, PAGES * WIDTH, WIDTH)]
    return [_read_row(pages, row) for row in range(PAGES)]


@functools.cache
def _glyphs() -> dict[bytes, list[tuple[str, list[bytes]]]]:
    """By their first column, from top to bottom; the widest first."""
    drawings = [(char, font.huge(char)) for char in _LARGE]
    drawings += [(char, font.large(char)) for char in _LARGE]
    for char in font.CHARACTERS.replace(" ", ""):
        drawings += [(char, font.double(char)), (char, [font.columns(char)])]
    glyphs: dict[bytes, list[tuple[str, list[bytes]]]] = {}
    for char, pages in drawings:
        blank = min(len(page) - len(page.lstrip(b"\0")) for page in pages)
        trimmed = [page[blank:] for page in pages]
        glyphs.setdefault(bytes(page[0] for page in trimmed), []).append((char, trimmed))
    for options in glyphs.values():
        options.sort(key=lambda glyph: -len(glyph[1][0]))
    return glyphs


def _read_row(pages: list[bytearray], row: int) -> str:
    below = pages[row : row + _TALLEST]
    columns = [bytes(column) for column in zip(*below, strict=True)]
    text, x, gap, height = "", 0, 0, 0
    while x < WIDTH:
        glyph = any(columns[x]) and _glyph_at(below, x, columns[x])
        # A large full stop or minus has a blank top, so it would match under any blank.
        if glyph and not any(glyph[1][0]):
            size, end = len(glyph[1]), x + len(glyph[1][0])
            follows = size == height and gap < 2 * size
            glyph = glyph if follows or _begins(below, columns, end, size) else None
        if glyph:
            char, drawing = glyph
            for page, part in zip(below[1:], drawing[1:], strict=False):
                page[x : x + len(part)] = bytes(len(part))
            text += " " * (gap >= 2 * len(drawing)) + char
            x, gap, height = x + len(drawing[0]), 0, len(drawing)
        else:
            x, gap = x + 1, gap + 1
    return text.replace("·", "").strip() if row == 0 else text.strip()


def _begins(pages: list[bytearray], columns: list[bytes], x: int, height: int) -> bool:
    """Whether a letter of this height begins at x, or within a space of it."""
    near = range(x, min(x + 2 * height, WIDTH))
    glyphs = filter(None, (_glyph_at(pages, at, columns[at]) for at in near))
    return any(len(drawing) == height and any(drawing[0]) for _, drawing in glyphs)


def _glyph_at(pages: list[bytearray], x: int, column: bytes) -> tuple[str, list[bytes]] | None:
    """The tallest that fits."""
    glyphs, begins = _glyphs(), pages[0].startswith
    for height in range(len(column), 0, -1):
        for char, drawing in glyphs.get(column[:height], ()):
            if begins(drawing[0], x) and all(
                map(bytearray.startswith, pages, drawing, itertools.repeat(x))
            ):
                return char, drawing
    return None
