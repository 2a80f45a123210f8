"""From text to tokens: numbers, dice, operators and brackets, in an order that makes sense."""

from tablecore.dice.sides import FUDGE, FUDGE_1
from tablecore.notation import MOST_BRACKETS, MOST_DICE, MOST_SIDES, MOST_THROWN, NEGATE, TESTS
from tablecore.notation.group import Group
from tablecore.notation.reader import Malformed, Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.notation.group import Token, Tokens

_NAMED_SIDES = {"%": 100, "f.1": FUDGE_1}
_BETWEEN_TERMS = ("", "+", "-", "*", "/", ")")


def read(text: str) -> "tuple[Tokens, str]":
    """The tokens and the label."""
    reader = Reader(text)
    tokens: Tokens = []
    remarks: list[tuple[int, str]] = []
    opened: list[int] = []
    while True:
        _open(reader, tokens, opened)
        tokens.append((reader.at, _term(reader)))
        while True:
            if reader.peek() not in _BETWEEN_TERMS:
                from tablecore.notation import labels

                remarks += labels.read(reader)
            if not opened or reader.peek() != ")":
                break
            opened.pop()
            tokens.append((reader.at, reader.take(")")))
        if not reader.peek():
            break
        tokens.append((reader.at, _operator(reader, tokens[-1][1])))
    if opened:
        raise Malformed("This bracket is never closed", opened[-1])
    label = labels.apply(remarks, tokens) if remarks else ""
    _count(tokens)
    return tokens, label


def _open(reader: Reader, tokens: "Tokens", opened: list[int]) -> None:
    """The signs and brackets before a term."""
    while True:
        start = reader.at
        if reader.take("+", "-") == "-":
            tokens.append((start, NEGATE))
        if reader.peek() != "(":
            return
        if len(opened) == MOST_BRACKETS:
            raise Malformed("Brackets go at most %d deep" % MOST_BRACKETS, reader.at)
        opened.append(reader.at)
        tokens.append((reader.at, reader.take("(")))


def _term(reader: Reader) -> "int | Group":
    start, number = reader.at, reader.number()
    word = reader.word()
    if word not in ("d", "w") and not word.startswith("df"):
        if number is not None:
            return number
        if reader.peek() == "{" or (word and reader.peek(len(word)) == "("):
            raise Malformed("Functions and {} groups are not supported", start)
        raise Malformed("Expected a number or dice, such as 3, 2d6, 4dF or d%", start)
    reader.skip(1)
    count = 1 if number is None else number
    if not 1 <= count <= MOST_DICE:
        raise Malformed("A roll takes 1 to %d dice in all" % MOST_DICE, start)
    dice = Group(count, _sides(reader))
    if reader.peek() in _BETWEEN_TERMS:
        return dice
    from tablecore.notation import modifiers

    return modifiers.read(reader, dice)


def _sides(reader: Reader) -> int:
    if name := reader.take("%", "fudge", "fate", "f.1", "f.2", "f"):
        return _NAMED_SIDES.get(name, FUDGE)
    start, sides = reader.at, reader.number()
    if sides is None:
        raise Malformed("Expected the sides after d: a number, F or %", start)
    if not 1 <= sides <= MOST_SIDES:
        raise Malformed("A die has 1 to %d sides" % MOST_SIDES, start)
    return sides


def _operator(reader: Reader, before: "Token") -> str:
    start = reader.at
    operator = reader.take("+", "-", "*", "x", "/") or reader.test()
    if not operator:
        raise Malformed("Expected +, -, *, /, a test or the end", start)
    is_in_doubt = isinstance(before, Group) and (not before.is_pool or before.modifiers[-1] == "!")
    if operator in TESTS and is_in_doubt:
        raise Malformed("Put a test right after its dice, or their total in brackets", start)
    return "*" if operator == "x" else operator


def _count(tokens: "Tokens") -> None:
    dice = thrown = 0
    for at, token in tokens:
        if isinstance(token, Group):
            dice += token.count
            thrown += token.count * token.throws_per_die
            if dice > MOST_DICE:
                raise Malformed("A roll takes 1 to %d dice in all" % MOST_DICE, at)
            if thrown > MOST_THROWN:
                raise Malformed("Rerolls and explosions could throw over %d dice" % MOST_THROWN, at)
