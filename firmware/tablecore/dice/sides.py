"""The kinds of die, each known by its number of sides."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

FUDGE = 0  # stands for a Fudge die, among numbers of sides
FUDGE_1 = -1  # likewise, for one with four blanks
D66 = 66  # a d6 for the tens and a d6 for the ones, read as one face
USUAL = {"2d6": [6, 6], "4dF": [FUDGE] * 4}  # the throws that a table keeps a tally of


def faces_of(sides: int) -> "Sequence[int]":
    """Its equally likely faces, the lowest first."""
    if sides == D66:
        return [10 * tens + ones for tens in range(1, 7) for ones in range(1, 7)]
    if sides == FUDGE_1:
        return (-1, 0, 0, 0, 0, 1)
    return range(-1, 2) if sides == FUDGE else range(1, sides + 1)


def limits(sides: int) -> tuple[int, int]:
    return (-1, 1) if sides <= FUDGE else (11 if sides == D66 else 1, sides)


def name_of(sides: int) -> str:
    """What follows the d."""
    return "F" if sides == FUDGE else "F.1" if sides == FUDGE_1 else str(sides)


def tally_key(name: str, total: int) -> str:
    return "%s=%d" % (name, total)


def written(faces: list[int], sides: list[int]) -> str:
    """Such as "3 4" or "+ 0 0 -"."""
    pairs = zip(faces, sides)
    return " ".join("-0+"[face + 1] if each <= FUDGE else str(face) for face, each in pairs)
