"""What came of a roll: every face, what became of it, and the total."""

from tablecore.dice.throws import written
from tablecore.notation import DROPPED, EXPLODED, SUCCESS
from tablecore.notation.group import ranked

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from tablecore.notation.group import Group

    Thrown = tuple[Group, list[int], bytearray]  # with its faces and their marks


class Outcome:
    def __init__(self, thrown: "list[Thrown]", total: int, tested: "int | None") -> None:
        self._thrown = thrown
        self.total = total
        self.tested = tested  # what the total came to, if a test then made it 1 or 0

    def count(self) -> int:
        return sum(len(faces) for _, faces, _ in self._thrown)

    def faces(self) -> list[int]:
        """In the order thrown."""
        return [face for _, faces, _ in self._thrown for face in faces]

    def marks(self) -> list[int]:
        return [mark for _, _, marks in self._thrown for mark in marks]

    def shown(self) -> "Iterator[tuple[int, int, int]]":
        """The sides, face and mark of each die. A pool is sorted, with the highest first."""
        for group, faces, marks in self._thrown:
            for place in reversed(ranked(faces)) if group.is_pool else range(len(faces)):
                yield group.sides, faces[place], marks[place]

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
        if self._thrown and all(group.is_pool for group, _, _ in self._thrown):
            return "success" if self.total == 1 else "successes"
        return ""

    def summary(self) -> str:
        """Such as "7", "3 successes" or "17 succeeds"."""
        return ("%d %s" % (self.figure(), self.verdict())).strip()
