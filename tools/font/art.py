"""Read the sheets of glyph art that lie beside this file.

A sheet is paragraphs. The first is a note for people. Each other is a line of names over rows of
pixels ("#" lit, "." dark), with spaces between the glyphs. A name is the character itself, or
SPACE. The spacing that follows a glyph on the screen is not drawn.
"""

from pathlib import Path

Glyph = tuple[int, ...]  # columns from the left, with bit 0 the top row


def read_sheet(name: str, height: int = 8) -> dict[str, Glyph]:
    return parse_sheet(Path(__file__).with_name(name).read_text(encoding="utf-8"), height)


def parse_sheet(text: str, height: int) -> dict[str, Glyph]:
    glyphs: dict[str, Glyph] = {}
    for paragraph in text.strip().split("\n\n")[1:]:
        names, *rows = (line.split() for line in paragraph.splitlines())
        if len(rows) != height or any(len(row) != len(names) for row in rows):
            raise ValueError(f"{' '.join(names)}: each glyph needs {height} rows")
        for name, *pixels in zip(names, *rows, strict=True):
            key = " " if name == "SPACE" else name
            if key in glyphs:
                raise ValueError(f"{name}: drawn twice")
            if len({len(row) for row in pixels}) != 1 or set("".join(pixels)) - set("#."):
                raise ValueError(f"{name}: rows must be of one width, and hold only # and .")
            glyphs[key] = tuple(
                sum(1 << y for y, pixel in enumerate(column) if pixel == "#")
                for column in zip(*pixels, strict=True)
            )
    return glyphs
