"""Dice with modifiers. However those are written, a roll rerolls, explodes, keeps, then counts."""

from tablecore.dice.outcome import ranked
from tablecore.dice.sides import faces_of
from tablecore.notation import DROPPED, EXPLODED, FAILURE, MOST_EXPLOSIONS, SUCCESS
from tablecore.notation.group import Group

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.notation.group import Draw

    Test = tuple[int, int]  # the lowest and the highest face that meet it

NEVER = (1, 0)
KEEP_ALL = (0, None)


def meets(face: int, test: "Test") -> bool:
    return test[0] <= face <= test[1]


class Modified(Group):
    def __init__(
        self,
        plain: Group,
        modifiers: str,
        tests: "dict[str, Test]",
        keeps: "tuple[int, int | None]",
    ) -> None:
        super().__init__(plain.count, plain.sides)
        self.modifiers = modifiers
        self.shuns = tests.get("r", NEVER)
        self.rerolls = tests.get("ro", NEVER)
        self.explodes = tests.get("!", NEVER)
        self.succeeds = tests.get("count", NEVER)
        self.keeps = keeps  # a slice of the dice, lowest first
        self.is_pool = "count" in tests
        self.longest_run = 1 + MOST_EXPLOSIONS * ("!" in tests)  # a die, and those that it adds
        self.throws_per_die = self.longest_run * (1 + ("ro" in tests))

    def options(self) -> list[int]:
        """The equally likely faces of one throw. To reroll until it fits is to draw from these."""
        return [face for face in faces_of(self.sides) if not meets(face, self.shuns)]

    def kept(self, thrown: int) -> int:
        return len(range(thrown)[self.keeps[0] : self.keeps[1]])

    def bounds(self) -> tuple[int, int]:
        fewest, most = self.kept(self.count), self.kept(self.count * self.longest_run)
        low, high = (0, 1) if self.is_pool else (self.options()[0], self.options()[-1])
        return min(fewest * low, most * low), max(fewest * high, most * high)

    def throw(self, draw: "Draw") -> tuple[list[int], bytearray, int]:
        options, faces, marks = self.options(), [], bytearray()
        for _ in range(self.count):
            for explosions in range(MOST_EXPLOSIONS + 1):
                faces.append(draw(options))
                if meets(faces[-1], self.rerolls):
                    marks.append(DROPPED)
                    faces.append(draw(options))
                explodes = meets(faces[-1], self.explodes) and explosions < MOST_EXPLOSIONS
                marks.append(EXPLODED if explodes else 0)
                if not explodes:
                    break
        return faces, marks, self._settle(faces, marks)

    def _settle(self, faces: list[int], marks: bytearray) -> int:
        standing = sum(not mark & DROPPED for mark in marks)
        kept = range(standing)[self.keeps[0] : self.keeps[1]]
        value = 0
        for rank, place in enumerate(each for each in ranked(faces) if not marks[each] & DROPPED):
            if not kept[0] <= rank <= kept[-1]:
                marks[place] |= DROPPED
            elif not self.is_pool:
                value += faces[place]
            elif meets(faces[place], self.succeeds):
                marks[place] |= SUCCESS
                value += 1
            else:
                marks[place] |= FAILURE
        return value
