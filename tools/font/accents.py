"""Compose accented letters from bases and marks."""

import unicodedata

from tools.font.art import Glyph, read_sheet

# Latin-1's letters, Latin Extended-A, and Romanian's s and t with a comma below.
LETTERS = "".join(filter(str.isalpha, map(chr, range(0xC0, 0x180)))) + "ȘșȚț"

_ABOVE = 230  # Unicode's combining class for marks over a letter


def compose(letters: str, plain: dict[str, Glyph]) -> dict[str, Glyph]:
    squashed, marks = read_sheet("bases.txt"), read_sheet("marks.txt")
    glyphs = {}
    for letter in letters:
        base, mark = list(unicodedata.normalize("NFD", letter))
        body = plain[base]
        if unicodedata.combining(mark) == _ABOVE:
            body = squashed.get(base, body)
        body += (0,) * (3 - len(body))  # no mark is narrower than three columns
        name = unicodedata.name(mark).split()[1]
        if name == "CEDILLA" and base in "GKLNRklnr":
            name = "COMMA"  # Latvian writes a comma, whatever Unicode calls it
        merged = bytes(a | b for a, b in zip(body, marks[f"{name}{len(body)}"], strict=True))
        glyphs[letter] = tuple(merged.strip(b"\0"))
    return glyphs
