"""Reading what is written after dice: r, ro, !, k, d and a test."""

from tablecore.dice.sides import faces_of, limits
from tablecore.notation import LARGEST
from tablecore.notation.modified import KEEP_ALL, Modified, meets
from tablecore.notation.reader import Malformed, Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.notation.group import Group
    from tablecore.notation.modified import Test

_KEEPING = ("kh", "kl", "k", "dh", "dl", "d")


def read(reader: Reader, dice: "Group") -> "Group":
    """The dice with the modifiers at the cursor, if there are any."""
    tests: dict[str, Test] = {}
    keeps: tuple[int, int | None] = KEEP_ALL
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


def _keeping(reader: Reader, count: int) -> "tuple[str, tuple[int, int | None]]":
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


def _check(tests: "dict[str, Test]", dice: "Group", at: int) -> None:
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
