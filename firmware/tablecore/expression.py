"""Dice expressions, as people type them. docs/dice.md has the notation."""

from tablecore import notation
from tablecore.dice.outcome import Outcome
from tablecore.dice.sides import name_of
from tablecore.notation import NEGATE, TESTS, arithmetic, grammar, reader
from tablecore.notation.group import Group

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.notation.group import Draw, Tokens

    Thrown = tuple[Group, list[int], bytearray]  # with its faces and their marks

MOST_DICE = notation.MOST_DICE
MOST_SIDES = notation.MOST_SIDES
Malformed = reader.Malformed


class Expression:
    """A sum of dice and a number."""

    def __init__(self, terms: list[tuple[int, int]], bonus: int, label: str = "") -> None:
        self.terms = terms  # (count, sides); a negative count is taken away
        self.bonus = bonus
        self.label = label

    def __str__(self) -> str:
        """As it was understood. This reads back as the same expression."""
        return self.unlabelled() + (" # " + self.label if self.label else "")

    def unlabelled(self) -> str:
        parts = ["%+dd%s" % (count, name_of(sides)) for count, sides in self.terms]
        if self.bonus or not parts:
            parts.append("%+d" % self.bonus)
        return "".join(parts).lstrip("+")

    def sides(self) -> list[int]:
        """Of each die, in the order written. Rerolls and explosions may throw more."""
        return [sides for count, sides in self.terms for _ in range(abs(count))]

    def most_thrown(self) -> int:
        return sum(abs(count) for count, _ in self.terms)

    def total(self, faces: list[int]) -> int:
        return self.replay(faces).total

    def replay(self, faces: list[int]) -> Outcome:
        """A roll again, from its faces in the order thrown.

        They are taken on trust, since an old journal's d66 may show any of 1 to 66.
        """
        unread = iter(faces)
        return self.roll(lambda options: next(unread))

    def roll(self, draw: "Draw") -> Outcome:
        thrown, total = [], self.bonus
        for count, sides in self.terms:
            group = Group(abs(count), sides)
            faces, marks, value = group.throw(draw)
            thrown.append((group, faces, marks))
            total += value if count > 0 else -value
        return _outcome(thrown, total, None)


class Formula(Expression):
    """Anything more than a sum. Its `terms` only list its dice, and its `steps` work it out."""

    def __init__(self, tokens: "Tokens", label: str) -> None:
        terms = [(each.count, each.sides) for _, each in tokens if isinstance(each, Group)]
        super().__init__(terms, 0, label)
        self.steps = arithmetic.ordered(tokens)
        self._echo = "".join([str(token) for _, token in tokens]).replace(NEGATE, "-")

    def unlabelled(self) -> str:
        return self._echo

    def most_thrown(self) -> int:
        groups = [step for _, step in self.steps if isinstance(step, Group)]
        return sum(group.count * group.throws_per_die for group in groups)

    def roll(self, draw: "Draw") -> Outcome:
        thrown: list[Thrown] = []
        tested = None

        def value_of(term: "int | Group") -> int:
            if isinstance(term, int):
                return term
            faces, marks, value = term.throw(draw)
            thrown.append((term, faces, marks))
            return value

        def join(left: int, operator: str, right: int, at: int) -> int:
            nonlocal tested
            tested = left if operator in TESTS else None
            return int(arithmetic.operate(left, operator, right))

        total = arithmetic.fold(self.steps, value_of, join)
        return _outcome(thrown, total, tested)


def parse(text: str) -> Expression:
    """Raises Malformed, which knows the place."""
    tokens, label = grammar.read(text)
    terms, bonus, sign = [], 0, 1
    for _, token in tokens:
        if isinstance(token, int):
            bonus, sign = bonus + sign * token, 1
        elif isinstance(token, Group) and not token.modifiers:
            terms.append((sign * token.count, token.sides))
            sign = 1
        elif token in ("-", NEGATE):
            sign = -sign
        elif token != "+":
            return Formula(tokens, label)
    return Expression(terms, bonus, label)


def _outcome(thrown: "list[Thrown]", total: int, tested: "int | None") -> Outcome:
    groups = [[group.sides, len(faces)] for group, faces, _ in thrown]
    faces = [face for _, each, _ in thrown for face in each]
    return Outcome(groups, faces, b"".join([bytes(each) for _, _, each in thrown]), total, tested)
