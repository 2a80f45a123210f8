"""A command's dice: rolled by the keeper, or entered by a player who rolled their own."""

from tablecore.checks import Refused, items, whole
from tablecore.dice.sides import USUAL, faces_of, tally_key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from tablecore.dice.source import Dice
    from tablecore.journal.draft import Draft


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


def usual(draft: "Draft", name: str, times: int, entered: object) -> list[list[int]]:
    """2d6 or 4dF, so many times over. The keeper's own throws are tallied."""
    size, sides = len(USUAL[name]), USUAL[name] * times
    if entered is None:
        faces = rolled(draft.dice, sides)
    else:
        given = items(entered, len(sides), len(sides), "The dice")
        faces = [checked(face, faces_of(each)) for face, each in zip(given, sides)]
    throws = [faces[at : at + size] for at in range(0, len(faces), size)]
    for each in throws if entered is None else ():
        tally(draft, name, each)
    return throws


def tally(draft: "Draft", name: str, faces: list[int]) -> None:
    key = tally_key(name, sum(faces))
    draft.set(key, draft.state.get(key, 0) + 1)
