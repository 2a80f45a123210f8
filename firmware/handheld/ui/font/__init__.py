"""Text as display columns: a byte is eight pixels, with bit 0 at the top.

Common glyphs are objects of their own, ready to join. The rest share blobs, to spare heap.
No two of CHARACTERS look alike, so a screen can be read back.
"""

from handheld.ui.font import data

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

CHARACTERS = data.CHARACTERS
_ZERO = ord("0")

# Four pixels stretched to eight, by their value.
_STRETCHED = b"\x00\x03\x0c\x0f\x30\x33\x3c\x3f\xc0\xc3\xcc\xcf\xf0\xf3\xfc\xff"


def columns(text: str) -> bytes:
    """The text in the small font, one page high, with a blank column after each glyph."""
    # Not by the letter, each of which MicroPython would look for among its names, and keep as one.
    rows, utf8 = data.COMMON, text.encode("utf-8", "surrogatepass")
    glyphs: list[Any] = [code < 128 and rows[code >> 5][code & 31] for code in utf8]
    if not all(glyphs):
        glyphs = [glyph or _rare(utf8, at) for at, glyph in enumerate(glyphs)]
    return b"".join(glyphs)


def numeral(number: int) -> bytes:
    """As columns(str(number)), in half the time: MicroPython is slow to make a str."""
    row = data.COMMON[1]  # which has the digits and the minus
    if 0 <= number <= 9:
        return row[_ZERO + number & 31] or b""
    return b"".join([row[code & 31] or b"" for code in b"%d" % number])


def large(text: str) -> "list[bytes]":
    """Digits, "?", "+", "-" and spaces, three pages high, top first. Others draw as "?"."""
    known = data.LARGE_CHARACTERS
    return _large([known.find(char if char in known else "?") for char in text])


def large_numeral(number: int) -> "list[bytes]":
    """As large(str(number)) for one that is not negative, with no str made."""
    return _large([code - _ZERO for code in b"%d" % number])


def _large(indices: list[int]) -> "list[bytes]":
    top = middle = bottom = b""
    for index in indices:
        glyph = _unpack(data.LARGE, index)
        width = len(glyph) // 3
        top, middle = top + glyph[:width], middle + glyph[width:-width]
        bottom += glyph[-width:]
    return [top, middle, bottom]


def double(text: str) -> "list[bytes]":
    """The small font at twice the size: two pages, top first."""
    return _stretched(columns(text))


def huge(text: str) -> "list[bytes]":
    """The large font at twice the size, to be read across a table: six pages."""
    return [half for page in large(text) for half in _stretched(page)]


def _stretched(page: bytes) -> "list[bytes]":
    top, bottom = bytearray(), bytearray()
    for column in page:
        upper, lower = _STRETCHED[column & 15], _STRETCHED[column >> 4]
        top.append(upper)
        top.append(upper)
        bottom.append(lower)
        bottom.append(lower)
    return [bytes(top), bytes(bottom)]


def _rare(utf8: bytes, at: int) -> bytes:
    first = utf8[at]
    if 0x80 <= first < 0xC0:  # in the midst of a letter
        return b""
    try:
        char = utf8[at : at + 1 + (first >= 0xC0) + (first >= 0xE0) + (first >= 0xF0)].decode()
    except UnicodeError:
        return data.STAND_IN
    if char in data.ALIASES:
        return columns(data.ALIASES[char])
    index = CHARACTERS.find(char)
    if index >= 0:
        return _unpack(data.RARE[index >> 6], index & 63)
    return b"" if 0x300 <= ord(char) <= 0x36F else data.STAND_IN  # a combining mark takes no room


def _unpack(blob: bytes, index: int) -> bytes:
    """A blob opens with the offsets of its glyphs, as big-endian pairs of bytes."""
    at = 2 * index
    return blob[blob[at] << 8 | blob[at + 1] : blob[at + 2] << 8 | blob[at + 3]]
