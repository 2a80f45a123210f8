"""Dice expressions: sums and differences of NdS, NdF, d% and whole numbers."""

from tablecore.checks import Refused
from tablecore.throws import FUDGE

MOST_DICE = 100
MOST_SIDES = 100
_MOST_DIGITS = 9
_SIGNS = {"+": 1, "-": -1, "−": -1}
_NAMED_SIDES = (("%", 100), ("fudge", FUDGE), ("fate", FUDGE), ("f.2", FUDGE), ("f", FUDGE))


class Malformed(Refused):
    def __init__(self, cause: str, at: int) -> None:
        super().__init__("%s (column %d)" % (cause, at + 1))
        self.at = at  # an index into the text


class Expression:
    def __init__(self, terms: list[tuple[int, int]], bonus: int) -> None:
        self.terms = terms  # (count, sides); a negative count is taken away
        self.bonus = bonus

    def __str__(self) -> str:
        parts = [
            "%+dd%s" % (count, "F" if sides == FUDGE else sides) for count, sides in self.terms
        ]
        if self.bonus or not parts:
            parts.append("%+d" % self.bonus)
        return "".join(parts).lstrip("+")

    def sides(self) -> list[int]:
        """Of each die, in the order written."""
        return [sides for count, sides in self.terms for _ in range(abs(count))]

    def total(self, faces: list[int]) -> int:
        signs = [1 if count > 0 else -1 for count, _ in self.terms for _ in range(abs(count))]
        return self.bonus + sum(sign * face for sign, face in zip(signs, faces))


def parse(text: str) -> Expression:
    """Raises Malformed, which knows the place."""
    reader = _Reader(text)
    terms, bonus, dice = [], 0, 0
    sign = reader.sign() or 1
    while sign:
        start, number = reader.at, reader.number()
        if reader.take("d"):
            count = 1 if number is None else number
            dice += count
            if not count or dice > MOST_DICE:
                raise Malformed("A roll takes 1 to %d dice in all" % MOST_DICE, start)
            terms.append((sign * count, reader.sides()))
        elif number is None:
            raise Malformed("Expected a number or dice, such as 3, 2d6, 4dF or d%", start)
        else:
            bonus += sign * number
        sign = reader.sign()
    if reader.at < len(text):
        raise Malformed("Expected +, - or the end", reader.at)
    return Expression(terms, bonus)


class _Reader:
    """Always rests on something other than a space."""

    def __init__(self, text: str) -> None:
        self.at = 0
        self._text = text
        self._advance(0)

    def take(self, word: str) -> bool:
        found = self._text[self.at : self.at + len(word)].lower() == word
        if found:
            self._advance(len(word))
        return found

    def sign(self) -> int:
        for mark, sign in _SIGNS.items():
            if self.take(mark):
                return sign
        return 0

    def number(self) -> "int | None":
        start = end = self.at
        while "0" <= self._text[end : end + 1] <= "9":
            end += 1
            if end - start > _MOST_DIGITS:
                raise Malformed("A number has at most %d digits" % _MOST_DIGITS, start)
        self._advance(end - start)
        return int(self._text[start:end]) if end > start else None

    def sides(self) -> int:
        for name, named in _NAMED_SIDES:
            if self.take(name):
                return named
        start, sides = self.at, self.number()
        if sides is None:
            raise Malformed("Expected the sides after d: a number, F or %", start)
        if not 1 <= sides <= MOST_SIDES:
            raise Malformed("A die has 1 to %d sides" % MOST_SIDES, start)
        return sides

    def _advance(self, length: int) -> None:
        self.at += length
        while self._text[self.at : self.at + 1].isspace():
            self.at += 1
