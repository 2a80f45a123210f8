"""Reads a screen back from its pixels: for key scripts, and for those who cannot see the page."""

import functools

from handheld import font
from tabledial.virtual.display import PAGES, WIDTH

_LARGE = "0123456789?+-"


def read(pixels: bytes) -> list[str]:
    """Eight rows of text. Larger letters read on their top row. Pictures are passed over."""
    pages = [bytearray(pixels[at : at + WIDTH]) + bytes(4) for at in range(0, PAGES * WIDTH, WIDTH)]
    return [_read_row(pages, row) for row in range(PAGES)]


@functools.cache
def _glyphs() -> dict[bytes, list[tuple[str, list[bytes]]]]:
    """By the first column of their top page; the tallest and then the widest first."""
    drawings = [(char, font.huge(char)) for char in _LARGE]
    drawings += [(char, font.large(char)) for char in _LARGE]
    for char in font.CHARACTERS.replace(" ", ""):
        drawings += [(char, font.double(char)), (char, [font.columns(char)])]
    glyphs: dict[bytes, list[tuple[str, list[bytes]]]] = {}
    for char, pages in drawings:
        blank = min(len(page) - len(page.lstrip(b"\0")) for page in pages)
        trimmed = [page[blank:] for page in pages]
        glyphs.setdefault(trimmed[0][:1], []).append((char, trimmed))
    for options in glyphs.values():
        options.sort(key=lambda glyph: (-len(glyph[1]), -len(glyph[1][0])))
    return glyphs


def _read_row(pages: list[bytearray], row: int) -> str:
    text, x, gap = "", 0, 0
    while x < WIDTH:
        for char, drawing in _glyphs().get(bytes(pages[row][x : x + 1]), ()):
            below = pages[row : row + len(drawing)]
            if len(below) == len(drawing) and all(
                map(lambda page, columns: page.startswith(columns, x), below, drawing)
            ):
                for page, columns in zip(below[1:], drawing[1:], strict=True):
                    page[x : x + len(columns)] = bytes(len(columns))
                text += " " * (gap >= 2 * len(drawing)) + char
                x, gap = x + len(drawing[0]), 0
                break
        else:
            x, gap = x + 1, gap + 1
    return text.replace("·", "").strip() if row == 0 else text.strip()
