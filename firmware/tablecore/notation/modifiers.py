"""What is written after dice: r, ro, !, k, d and a test.

However those are written, a roll rerolls, explodes, keeps, then counts.
"""

from tablecore.dice.outcome import ranked
from tablecore.dice.sides import faces_of, limits
from tablecore.notation import DROPPED, EXPLODED, FAILURE, LARGEST, MOST_EXPLOSIONS, SUCCESS
from tablecore.notation.group import Group
from tablecore.notation.reader import Malformed, Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.notation.group import Draw

    Test = tuple[int, int]  # the lowest and the highest face that meet it
    Slice = tuple[int, int | None]  # of the dice, lowest first

NEVER = (1, 0)
KEEP_ALL = (0, None)
_KEEPING = ("kh", "kl", "k", "dh", "dl", "d")


def meets(face: int, test: "Test") -> bool:
    return test[0] <= face <= test[1]


class Modified(Group):
    def __init__(
        self, plain: Group, modifiers: str, tests: "dict[str, Test]", keeps: "Slice"
    ) -> None:
        super().__init__(plain.count, plain.sides)
        self.modifiers = modifiers
        self.shuns = tests.get("r", NEVER)
        self.rerolls = tests.get("ro", NEVER)
        self.explodes = tests.get("!", NEVER)
        self.succeeds = tests.get("count", NEVER)
        self.keeps = keeps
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


def read(reader: Reader, dice: Group) -> Group:
    """The dice with the modifiers at the cursor, if there are any."""
    tests: dict[str, Test] = {}
    keeps: Slice = KEEP_ALL
    echo = ""
    seen: list[str] = []
    while kind := _kind(reader, echo, "count" in seen):
        start = reader.at
        if kind in seen:
            raise Malformed("Dice may %s in only one way" % kind, start)
        if "count" in seen and kind != "explode":
            raise Malformed("Only ! may follow a count of successes", start)
        seen.append(kind)
        if kind == "keep":
            written, keeps = _keeping(reader, dice.count)
        else:
            name = reader.take("ro", "r", "!")
            written, tests[name or "count"] = _test(reader, name, dice.sides)
            _check(tests, dice, start)
        echo += written
    return Modified(dice, echo, tests, keeps) if echo else dice


def _kind(reader: Reader, before: str, has_counted: bool) -> str:
    """Of the modifier at the cursor. A second test is of the total, and so is none."""
    if reader.peek() in ("<", ">", "="):
        return "" if has_counted or before.endswith("!") else "count"
    word = reader.word()
    if not reader.touches:
        return ""
    if reader.peek() == "!":
        return "explode"
    return "reroll" if word in ("r", "ro") else "keep" if word in _KEEPING else ""


def _keeping(reader: Reader, count: int) -> "tuple[str, Slice]":
    start, name = reader.at, reader.take(*_KEEPING)
    number = reader.number() if reader.touches else None
    if number is None and name == "d":
        raise Malformed("Expected how many dice to drop", start + 1)
    number = 1 if number is None else number
    name = {"k": "kh", "d": "dl"}.get(name, name)
    if not 1 <= number <= count - (name[0] == "d"):
        verb = "keep" if name[0] == "k" else "drop"
        raise Malformed("Cannot %s %d of %d dice" % (verb, number, count), start)
    slices = {"kh": (-number, None), "kl": (0, number), "dl": (number, None), "dh": (0, -number)}
    return name + str(number), slices[name]


def _test(reader: Reader, name: str, sides: int) -> "tuple[str, Test]":
    if name == "!" and reader.touches and reader.peek() in ("!", "p"):
        raise Malformed("!%s is not supported" % reader.peek(), reader.at - 1)
    sign = reader.test() if reader.touches or not name else ""
    if name == "!" and not sign:
        return name, (limits(sides)[1], LARGEST)
    start, is_negative = reader.at, sign and reader.take("-")
    number = reader.number() if sign or reader.touches else None
    if number is None:
        raise Malformed("Expected a face to compare with, such as r1 or >=5", start)
    number = -number if is_negative else number
    low = -LARGEST if "<" in sign else number + (sign == ">")
    high = LARGEST if ">" in sign else number - (sign == "<")
    if sign == "=" and name.startswith("r") and number >= 0:
        sign = ""
    return "%s%s%d" % (name, sign, number), (low, high)


def _check(tests: "dict[str, Test]", dice: Group, at: int) -> None:
    """A test that nothing meets is a slip, and so is one that could never stop."""
    faces = list(faces_of(dice.sides))
    for name in ("r", "ro", "!", "count"):
        if name in tests:
            others = [face for face in faces if not meets(face, tests[name])]
            if len(others) == len(faces):
                advice = ". To test the total, write it in brackets" * (name == "count")
                raise Malformed("No face of these dice meets the test" + advice, at)
            if not others and name == "count" and tests[name][0] == -LARGEST:  # a roll-under check
                raise Malformed("Every face meets the test. Put a total to test in brackets", at)
            if not others and name in ("r", "!"):
                fate = "explode" if name == "!" else "be rerolled"
                raise Malformed("Every face of these dice would " + fate, at)
            faces = others if name == "r" else faces
