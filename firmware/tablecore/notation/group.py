"""Dice of one kind that are added up, such as 3d6."""

from tablecore.dice.sides import faces_of, limits, name_of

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
