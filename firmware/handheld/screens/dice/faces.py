"""Dice as pictures, two rows high: lit squares with dark marks."""

from handheld.font import columns
from tablecore.throws import FUDGE

MOST_IN_A_ROW = 6

# A column is 16 pixels, with bit 0 at the top. A die lights the middle 14.
_SIZE = 14
_LIT, _ROUNDED = 0x7FFE, 0x3FFC
_BAR, _STEM = 0x0180, 0x0FF0
_TOP, _MIDDLE, _BOTTOM = 0x0018, 0x0180, 0x1800
_PIPS = (  # the left, centre and right of each face
    (0, _MIDDLE, 0),
    (_BOTTOM, 0, _TOP),
    (_BOTTOM, _MIDDLE, _TOP),
    (_TOP | _BOTTOM, 0, _TOP | _BOTTOM),
    (_TOP | _BOTTOM, _MIDDLE, _TOP | _BOTTOM),
    (_TOP | _MIDDLE | _BOTTOM, 0, _TOP | _MIDDLE | _BOTTOM),
)


def picture(faces: list[int], sides: list[int], gap: int = 3) -> list[bytes]:
    """Dice side by side, as a sprite."""
    top, bottom = [], []
    for face, each in zip(faces, sides):
        marks = _marks(face, each)
        margin = [_LIT] * max(0, (_SIZE - 2 - len(marks)) // 2)
        die = [_ROUNDED] + margin + [_LIT ^ mark for mark in marks] + margin + [_ROUNDED]
        top.append(bytes([column & 255 for column in die]))
        bottom.append(bytes([column >> 8 for column in die]))
    return [bytes(gap).join(top), bytes(gap).join(bottom)]


def _marks(face: int, sides: int) -> list[int]:
    if sides == FUDGE:
        return [_BAR] * 3 + [_STEM if face > 0 else _BAR] * 2 + [_BAR] * 3 if face else []
    if sides == 6:
        left, centre, right = _PIPS[face - 1]
        return [left, left, 0, 0, centre, centre, 0, 0, right, right]
    return [0] + [column << 4 for column in columns(str(face))] + [0] * (face < 10)
