"""Reads a screen back from its pixels: for key scripts, and for those who cannot see the page."""

import functools
import itertools

from handheld import font
from tabledial.virtual.display import PAGES, WIDTH

_LARGE = "0123456789?+-"
_TALLEST = len(font.huge("0"))


def read(pixels: bytes) -> list[str]:
    """Eight rows of text. Larger letters read on their top row. Pictures are passed over."""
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
        if not any(pages[0]):
            continue  # a large full stop would match under any blank
        blank = min(len(page) - len(page.lstrip(b"\0")) for page in pages)
        trimmed = [page[blank:] for page in pages]
        glyphs.setdefault(bytes(page[0] for page in trimmed), []).append((char, trimmed))
    for options in glyphs.values():
        options.sort(key=lambda glyph: -len(glyph[1][0]))
    return glyphs


def _read_row(pages: list[bytearray], row: int) -> str:
    below = pages[row : row + _TALLEST]
    columns = [bytes(column) for column in zip(*below, strict=True)]
    text, x, gap = "", 0, 0
    while x < WIDTH:
        if glyph := any(columns[x]) and _glyph_at(below, x, columns[x]):
            char, drawing = glyph
            for page, part in zip(below[1:], drawing[1:], strict=False):
                page[x : x + len(part)] = bytes(len(part))
            text += " " * (gap >= 2 * len(drawing)) + char
            x, gap = x + len(drawing[0]), 0
        else:
            x, gap = x + 1, gap + 1
    return text.replace("·", "").strip() if row == 0 else text.strip()


def _glyph_at(pages: list[bytearray], x: int, column: bytes) -> tuple[str, list[bytes]] | None:
    """The tallest that fits."""
    for height in range(len(column), 0, -1):
        for char, drawing in _glyphs().get(column[:height], ()):
            if all(map(bytearray.startswith, pages, drawing, itertools.repeat(x))):
                return char, drawing
    return None
