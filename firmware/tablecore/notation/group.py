"""Dice of one kind that are added up, such as 3d6."""

from tablecore.dice.throws import faces_of, limits, name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import TypeAlias

    Draw = Callable[[Sequence[int]], int]  # gives one of these equally likely faces
    Token: TypeAlias = "int | str | Group"  # a number, an operator or bracket, or dice
    Tokens = list[tuple[int, Token]]  # each with its place in the text


class Group:
    modifiers = ""  # as they are echoed
    is_pool = False  # whether its value is a count of successes
    throws_per_die = 1  # at most

    def __init__(self, count: int, sides: int) -> None:
        self.count = count
        self.sides = sides

    def __str__(self) -> str:
        return "%dd%s%s" % (self.count, name_of(self.sides), self.modifiers)

    def bounds(self) -> tuple[int, int]:
        """No value lies outside these."""
        low, high = limits(self.sides)
        return self.count * low, self.count * high

    def throw(self, draw: "Draw") -> tuple[list[int], bytearray, int]:
        """The faces in the order thrown, the mark of each, and the value."""
        options = faces_of(self.sides)
        faces = [draw(options) for _ in range(self.count)]
        return faces, bytearray(self.count), sum(faces)


def ranked(faces: list[int]) -> list[int]:
    """Their places, from the lowest face up.

    It is a counting sort, as MicroPython's own is slow on many that are alike.
    """
    low = min(faces)
    starts, places = [0] * (max(faces) - low + 2), [0] * len(faces)
    for face in faces:
        starts[face - low + 1] += 1
    for step in range(1, len(starts)):
        starts[step] += starts[step - 1]
    for place, face in enumerate(faces):
        places[starts[face - low]] = place
        starts[face - low] += 1
    return places
