"""A command's dice: rolled by the keeper, or entered by a player who rolled their own."""

from tablecore.checks import Refused, items, whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from tablecore.dice.source import Dice
    from tablecore.journal.draft import Draft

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


def drawn(dice: "Dice", options: "Sequence[int]") -> int:
    return options[dice.below(len(options))]


def checked(face: object, options: "Sequence[int]") -> int:
    """A face that a player has entered."""
    face = whole(face, options[0], options[-1], "A die")
    if face not in options:
        raise Refused("That die cannot show %d" % face)
    return face


def rolled(dice: "Dice", sides: list[int]) -> list[int]:
    return [drawn(dice, faces_of(each)) for each in sides]


def throw(draft: "Draft", sides: list[int], entered: object) -> list[int]:
    if entered is None:
        return rolled(draft.dice, sides)
    faces = zip(items(entered, len(sides), len(sides), "The dice"), sides)
    return [checked(face, faces_of(each)) for face, each in faces]


def usual(draft: "Draft", name: str, times: int, entered: object) -> list[list[int]]:
    """2d6 or 4dF, so many times over. The keeper's own throws are tallied."""
    size = len(USUAL[name])
    faces = throw(draft, USUAL[name] * times, entered)
    throws = [faces[at : at + size] for at in range(0, len(faces), size)]
    for each in throws if entered is None else ():
        tally(draft, name, each)
    return throws


def tally(draft: "Draft", name: str, faces: list[int]) -> None:
    key = tally_key(name, sum(faces))
    draft.set(key, draft.state.get(key, 0) + 1)


def tally_key(name: str, total: int) -> str:
    return "%s=%d" % (name, total)


def written(faces: list[int], sides: list[int]) -> str:
    """Such as "3 4" or "+ 0 0 -"."""
    pairs = zip(faces, sides)
    return " ".join("-0+"[face + 1] if each <= FUDGE else str(face) for face, each in pairs)
