"""A command's dice: rolled by the keeper, or entered by a player who rolled their own."""

from tablecore.checks import items, whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.dice import Dice
    from tablecore.draft import Draft

FUDGE = 0  # stands for a Fudge die, among numbers of sides
USUAL = {"2d6": [6, 6], "4dF": [FUDGE] * 4}  # the throws that a table keeps a tally of


def limits(sides: int) -> tuple[int, int]:
    return (-1, 1) if sides == FUDGE else (1, sides)


def rolled(dice: "Dice", sides: list[int]) -> list[int]:
    return [(dice.fudge(1) if each == FUDGE else dice.roll(1, each))[0] for each in sides]


def throw(draft: "Draft", sides: list[int], entered: object) -> list[int]:
    if entered is None:
        return rolled(draft.dice, sides)
    faces = zip(items(entered, len(sides), len(sides), "The dice"), map(limits, sides))
    return [whole(face, low, high, "A die") for face, (low, high) in faces]


def usual(draft: "Draft", name: str, times: int, entered: object) -> list[list[int]]:
    """2d6 or 4dF, so many times over. The keeper's own throws are tallied."""
    size = len(USUAL[name])
    faces = throw(draft, USUAL[name] * times, entered)
    throws = [faces[at : at + size] for at in range(0, len(faces), size)]
    for each in throws if entered is None else ():
        key = tally_key(name, sum(each))
        draft.set(key, draft.state.get(key, 0) + 1)
    return throws


def tally_key(name: str, total: int) -> str:
    return "%s=%d" % (name, total)


def written(faces: list[int], sides: list[int]) -> str:
    """Such as "3 4" or "+ 0 0 -"."""
    pairs = zip(faces, sides)
    return " ".join("-0+"[face + 1] if each == FUDGE else str(face) for face, each in pairs)
