"""Dice as pictures, two rows high: lit squares with dark marks."""

from handheld.ui.font import columns
from tablecore.dice.sides import FUDGE
from tablecore.notation import DROPPED, EXPLODED, FAILURE

MOST_IN_A_ROW = 6

# A column is 16 pixels, with bit 0 at the top. A die lights the middle 14.
_SIZE = 14
_LIT, _ROUNDED = 0x7FFE, 0x3FFC
_DOTS, _EDGES, _BANG = 0x2A54, 0x4002, 0x33FC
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


def picture(
    faces: list[int], sides: list[int], gap: int = 3, fates: "list[int] | None" = None
) -> list[bytes]:
    """Dice side by side, as a sprite. One that does not count is dark, in a dotted outline."""
    top, bottom = [], []
    for face, each, fate in zip(faces, sides, fates or [0] * len(faces)):
        marks = _marks(face, each)
        margin = [0] * max(0, (_SIZE - 2 - len(marks)) // 2)
        marks = margin + marks + margin
        if fate & (DROPPED | FAILURE):
            die = [_DOTS] + [mark | _EDGES * (x % 2) for x, mark in enumerate(marks)] + [_DOTS]
        else:
            die = [_ROUNDED] + [_LIT ^ mark for mark in marks] + [_ROUNDED]
        if fate & EXPLODED:
            die += [0, _BANG, _BANG]
        top.append(bytes([column & 255 for column in die]))
        bottom.append(bytes([column >> 8 for column in die]))
    return [bytes(gap).join(top), bytes(gap).join(bottom)]


def _marks(face: int, sides: int) -> list[int]:
    if sides <= FUDGE:
        return [_BAR] * 3 + [_STEM if face > 0 else _BAR] * 2 + [_BAR] * 3 if face else []
    if sides == 6:
        left, centre, right = _PIPS[face - 1]
        return [left, left, 0, 0, centre, centre, 0, 0, right, right]
    return [0] + [column << 4 for column in columns(str(face))] + [0] * (face < 10)
