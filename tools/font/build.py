"""Pack the glyph art into the firmware's data module: python -m tools.font.build"""

from itertools import accumulate
from pathlib import Path

from tools.font.accents import LETTERS, compose
from tools.font.art import Glyph, read_sheet

TARGET = Path(__file__).resolve().parents[2] / "firmware" / "handheld" / "ui" / "font" / "data.py"

# Characters that borrow another's glyph. Capital eth and capital D with a stroke are one shape.
ALIASES = {"’": "'", "Ð": "Đ"}

# ASCII that screens seldom show. It is packed with the accents and symbols, to spare heap.
SELDOM = '"#$%&*;<=@[\\]^_`{|}~'

_HEADER = '"""Generated from tools/font/*.txt by `python -m tools.font.build`. Do not edit."""\n'


def source() -> str:
    small = {char: bytes(glyph) + b"\0" for char, glyph in _small_font().items()}
    large = {char: _pages((0, *glyph, 0)) for char, glyph in read_sheet("large.txt", 24).items()}
    common = {char: small[char] for char in small if char.isascii() and char not in SELDOM}
    rare = {char: small[char] for char in small if char not in common}
    by_code = [
        f"    {_literal(common[char])},  # {char!r}" if char in common else "    None,"
        for char in map(chr, range(128))
    ]
    quarters = [line for at in range(0, 128, 32) for line in ["(", *by_code[at : at + 32], "),"]]
    characters = "".join(rare | common)
    aliases = ", ".join(f'"{alias}": "{char}"' for alias, char in ALIASES.items())
    return "\n".join(
        [
            _HEADER,
            "# Every character with a small glyph of its own: RARE's in order, then COMMON's.",
            _assign("CHARACTERS", [_quote(part) for part in _wrap(characters, 72)]),
            f"ALIASES = {{{aliases}}}",
            f"STAND_IN = {_literal(small['□'])}",
            f"LARGE_CHARACTERS = {_quote(''.join(large))}\n",
            "# By character code, in rows of 32. See handheld/memory.py for why it is not one.",
            _assign("COMMON", quarters),
            "# In blobs of 64, as a full heap may have no gap for one of all.",
            _assign("RARE", [line for part in _parts(rare) for line in ["(", *part, "),"]]),
            _assign("LARGE", _packed(large)),
        ]
    )


def _small_font() -> dict[str, Glyph]:
    drawn = read_sheet("ascii.txt") | read_sheet("symbols.txt") | read_sheet("letters.txt")
    return drawn | compose("".join(c for c in LETTERS if c not in drawn | ALIASES), drawn)


def _pages(glyph: Glyph) -> bytes:
    return bytes(column >> shift & 0xFF for shift in (0, 8, 16) for column in glyph)


def _parts(glyphs: dict[str, bytes]) -> list[list[str]]:
    pairs = list(glyphs.items())
    blobs = (_packed(dict(pairs[at : at + 64])) for at in range(0, len(pairs), 64))
    return [[f"    {line}" for line in blob] for blob in blobs]


def _packed(glyphs: dict[str, bytes]) -> list[str]:
    """One blob: where each glyph starts and the last ends, in two bytes each, then the glyphs."""
    starts = accumulate(map(len, glyphs.values()), initial=2 * len(glyphs) + 2)
    lines = _blob(b"".join(start.to_bytes(2) for start in starts))
    for char, glyph in glyphs.items():
        first, *rest = _blob(glyph)
        lines += [f"{first}  # {char!r}", *rest]
    return lines


def _assign(name: str, lines: list[str]) -> str:
    return "".join([f"{name} = (\n", *(f"    {line}\n" for line in lines), ")\n"])


def _wrap(text: str, width: int) -> list[str]:
    return [text[at : at + width] for at in range(0, len(text), width)]


def _blob(data: bytes) -> list[str]:
    return [_literal(data[at : at + 16]) for at in range(0, len(data), 16)]


def _literal(data: bytes) -> str:
    return 'b"' + "".join(f"\\x{byte:02x}" for byte in data) + '"'


def _quote(text: str) -> str:
    """A str literal in the formatter's style, which is double quotes."""
    return '"' + text.replace("\\", "\\\\").replace('"', "\\x22") + '"'


if __name__ == "__main__":
    TARGET.write_text(source(), encoding="utf-8", newline="\n")
