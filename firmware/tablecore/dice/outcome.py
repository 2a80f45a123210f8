"""What came of a roll: every face, what became of it, and the total. It needs no parser."""

from tablecore.dice.sides import written
from tablecore.notation import DROPPED, EXPLODED, FAILURE, SUCCESS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Outcome:
    def __init__(
        self,
        groups: list[list[int]],
        faces: list[int],
        marks: "bytes | bytearray",
        total: int,
        tested: "int | None",
    ) -> None:
        self.groups = groups  # the sides of each kind of dice, and how many of them were thrown
        self.faces = faces  # in the order thrown
        self.marks = marks
        self.total = total
        self.tested = tested  # what the total came to, if a test then made it 1 or 0

    def count(self) -> int:
        return len(self.faces)

    def shown(self) -> "Iterator[tuple[int, int, int]]":
        """The sides, face and mark of each die. A pool is sorted, with the highest first."""
        for sides, start, end, is_pool in self._spans():
            places = reversed(ranked(self.faces[start:end])) if is_pool else range(end - start)
            for place in places:
                yield sides, self.faces[start + place], self.marks[start + place]

    def written(self) -> str:
        """Such as "6! 4 (1)" or "9* 8* 3"."""
        words = bytearray()  # far smaller than a list of words
        for sides, face, mark in self.shown():
            word = written([face], [sides]) + "!" * bool(mark & EXPLODED)
            style = " (%s)" if mark & DROPPED else " %s*" if mark & SUCCESS else " %s"
            words.extend((style % word).encode())
        return words.decode()[1:]

    def figure(self) -> int:
        """The number that a player wants to see."""
        return self.total if self.tested is None else self.tested

    def verdict(self) -> str:
        """What the figure means, unless it is only a sum."""
        if self.tested is not None:
            return "succeeds" if self.total else "fails"
        if self.groups and all(is_pool for _, _, _, is_pool in self._spans()):
            return "success" if self.total == 1 else "successes"
        return ""

    def summary(self) -> str:
        """Such as "7", "3 successes" or "17 succeeds"."""
        return ("%d %s" % (self.figure(), self.verdict())).strip()

    def _spans(self) -> "Iterator[tuple[int, int, int, bool]]":
        """Each group's sides, where its dice start and end, and whether it counts successes."""
        end = 0
        for sides, thrown in self.groups:
            start, end = end, end + thrown
            yield sides, start, end, any(m & (SUCCESS | FAILURE) for m in self.marks[start:end])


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
