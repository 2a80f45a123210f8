"""A roll as it is set on six wheels. Every setting of them is an expression that can be read."""

from tablecore.dice.sides import D66, FUDGE, faces_of, limits, name_of
from tablecore.notation import MOST_DICE, MOST_SIDES

COUNT, SIDES, BONUS, KEEP, EXPLODE, TARGET = range(6)

_USUAL = (4, 6, 8, 10, 12, 20, 100, FUDGE, D66)
_SIDES = bytes(_USUAL) + bytes([n for n in range(2, MOST_SIDES) if n not in _USUAL])
_MOST_TERMS = 4
_MOST_BONUS = 99
_MOST_TARGET = 999


def _within(value: int, low: int, high: int) -> int:
    return min(high, max(low, value))


class Term:
    def __init__(self, count: int, sides: int, drop: int = 0, hot: int = 0) -> None:
        self.count = count  # negative for dice that are taken away
        self.sides = sides
        most = max(1, abs(count) - 1)
        self.drop = _within(drop, -most, most)  # so many of the lowest, or if negative the highest
        self.hot = hot and _within(hot, 0, len(faces_of(sides)) - 1)  # top faces that explode

    def thrown(self) -> int:
        """One die can only drop a second, which is advantage."""
        return max(abs(self.count), 2 * bool(self.drop))

    def kept(self) -> int:
        return self.thrown() - abs(self.drop)

    def lowest_hot(self) -> int:
        return faces_of(self.sides)[-self.hot]

    def success(self, each: int) -> int:
        """The least face that succeeds. Its top face always does."""
        return min(each, limits(self.sides)[1])

    def written(self, each: "int | None") -> str:
        text = "%s%dd%s" % ("+-"[self.count < 0], self.thrown(), name_of(self.sides))
        if self.drop:
            text += "k%s%d" % ("hl"[self.drop < 0], self.kept())
        if each is not None:
            text += ">=%d" % self.success(each)
        return text + ("!>=%d" % self.lowest_hot() if self.hot > 1 else "!" * self.hot)


class Dial:
    def __init__(self, terms: list[list[int]], bonus: int, target: int, each: "int | None") -> None:
        self.terms = [Term(*term) for term in terms]  # the wheels turn the last
        self.bonus = bonus
        self.target = target  # for the total, or 0
        self.each = each  # or else for each die

    def stored(self) -> "tuple[list[list[int]], int, int, int | None]":
        """Plain data, as an object would keep this module in the heap."""
        terms = [[term.count, term.sides, term.drop, term.hot] for term in self.terms]
        return terms, self.bonus, self.target, self.each

    def written(self) -> str:
        text = "".join([term.written(self.each) for term in self.terms]).lstrip("+")
        if self.bonus:
            text += "%+d" % self.bonus
        if self.target:
            return ("%s>=%d" if self.bonus else "(%s)>=%d") % (text, self.target)
        return text

    def sides(self) -> list[int]:
        return [term.sides for term in self.terms for _ in range(term.thrown())]

    def has_test(self) -> bool:
        return bool(self.target) or self.each is not None

    def explodes(self) -> bool:
        return any(term.hot for term in self.terms)

    def has_room(self) -> bool:
        return len(self.terms) < _MOST_TERMS and self._spare(self.terms) > 0

    def add(self) -> None:
        self.terms.append(Term(1, 6))

    def turn(self, wheel: int, clicks: int) -> None:
        if wheel == BONUS:
            self.bonus = _within(self.bonus + clicks, -_MOST_BONUS, _MOST_BONUS)
        elif wheel == TARGET:
            self._aim(clicks)
        else:
            self.terms[-1] = self._turned(self.terms[-1], wheel, clicks)

    def _turned(self, term: Term, wheel: int, clicks: int) -> Term:
        count, sides, drop, hot = term.count, term.sides, term.drop, term.hot
        if wheel == COUNT:  # 0 is stepped over
            most, place = self._spare(self.terms[:-1]), count - (count > 0) + clicks
            count = _within(place + (place >= 0), -most, most)
        elif wheel == SIDES:
            sides = _SIDES[(_SIDES.index(bytes([sides])) + clicks) % len(_SIDES)]
        elif wheel == EXPLODE:
            hot += clicks
        elif self._spare(self.terms[:-1]) > 1:  # or there is no room for advantage
            drop += clicks
        if abs(count) == 1 and drop and hot:  # the one die kept could never pass its top face
            drop, hot = (0, hot) if wheel == EXPLODE else (drop, 0)
        return Term(count, sides, drop, hot)

    def _aim(self, clicks: int) -> None:
        """Up from nothing is the total's target. Down is each die's, from its top face."""
        term, place = self.terms[-1], self.target
        low, top = limits(term.sides)
        if self.each is not None:
            place = term.success(self.each) - top - 1
        place = _within(place + clicks, low - top, _MOST_TARGET)
        self.target, self.each = max(0, place), top + 1 + place if place < 0 else None

    def _spare(self, terms: list[Term]) -> int:
        return MOST_DICE - sum([term.thrown() for term in terms])
