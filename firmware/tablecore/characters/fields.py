"""The shapes that a field of a sheet can have, and the fields that every game has.

Checks, editors and forms all follow from them.
"""

from tablecore.characters import party
from tablecore.checks import Refused, items, one_of, text, whole
from tablecore.protocol.codec import at_hand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any


class Field:
    """`place` is where a sheet stores it, for good. `noun` names it in a refusal."""

    def __init__(self, place: int, name: str, label: str, noun: str) -> None:
        self.place = place
        self.name = name
        self.label = label
        self.noun = noun

    def usual(self, kind: str) -> "Any":
        """What a character of that kind has until told otherwise."""
        raise NotImplementedError

    def packed(self, given: object, kind: str) -> "Any":
        """The stored form of a value, or Refused."""
        raise NotImplementedError

    def unpacked(self, stored: "Any") -> "Any":
        return stored

    def stored_in(self, sheet: "list[Any]") -> "Any":
        """A sheet that stops short of this field has the usual value for its kind."""
        if self.place < len(sheet):
            return at_hand(sheet[self.place])
        return self.packed(self.usual(sheet[1]), sheet[1])

    def merged(self, current: "Any", seen: "Any", given: "Any") -> "Any":
        """What an edit leaves, when someone who saw `seen` has made it `given`."""
        return given

    def fitted(self, value: "Any", kind: str) -> "Any":
        """The nearest value that a character of another kind may have."""
        return value


class Text(Field):
    def __init__(self, place: int, name: str, label: str, noun: str, longest: int) -> None:
        super().__init__(place, name, label, noun)
        self.longest = longest

    def usual(self, kind: str) -> str:
        return ""

    def packed(self, given: object, kind: str) -> str:
        return text(given, self.longest, self.noun)


class Remark(Text):
    """A text that may be empty."""

    def packed(self, given: object, kind: str) -> str:
        is_blank = isinstance(given, str) and not given.strip()
        return "" if is_blank else super().packed(given, kind)


class Choice(Field):
    """The first option is the usual one."""

    def __init__(
        self, place: int, name: str, label: str, noun: str, options: "Sequence[Any]"
    ) -> None:
        super().__init__(place, name, label, noun)
        self.options = options

    def usual(self, kind: str) -> "Any":
        return self.options[0]

    def packed(self, given: object, kind: str) -> "Any":
        return one_of(given, self.options, self.noun)


class Number(Field):
    """`spans` has the lowest, the usual and the highest for each kind of character."""

    def __init__(
        self, place: int, name: str, label: str, noun: str, spans: dict[str, tuple[int, int, int]]
    ) -> None:
        super().__init__(place, name, label, noun)
        self.spans = spans

    def usual(self, kind: str) -> int:
        return self.spans[kind][1]

    def packed(self, given: object, kind: str) -> int:
        low, _, high = self.spans[kind]
        what = "The %s's %s" % (kind, self.noun)
        return one_of(given, (low,), what) if low == high else whole(given, low, high, what)

    def fitted(self, value: int, kind: str) -> int:
        low, _, high = self.spans[kind]
        return min(high, max(low, value))


class Numbers(Field):
    """One number from 0 to `top` for each of `labels`."""

    def __init__(
        self, place: int, name: str, label: str, noun: str, labels: "Sequence[str]", top: int
    ) -> None:
        super().__init__(place, name, label, noun)
        self.labels = labels
        self.top = top

    def usual(self, kind: str) -> list[int]:
        return [0] * len(self.labels)

    def packed(self, given: object, kind: str) -> list[int]:
        numbers = items(given, len(self.labels), len(self.labels), self.label)
        numbers = self.merged(self.usual(kind), None, numbers)
        return [whole(number, 0, self.top, self.noun) for number in numbers]

    def span(self, kind: str) -> tuple[int, int]:
        """The least and the most that an editor offers."""
        return 0, self.top

    def with_one(self, value: list[int], at: int, new: int, kind: str) -> list[int]:
        return value[:at] + [new] + value[at + 1 :]

    def merged(self, current: list[int], seen: object, given: object) -> "list[Any]":
        """Each number by itself. One that is None, or as it was seen, stays as it is."""
        size = len(current)
        given = items(given, size, size, self.label)
        seen = [None] * size if seen is None else items(seen, size, size, self.label)
        return [now if new in (None, old) else new for now, old, new in zip(current, seen, given)]


class Ranked(Field):
    """Up to `most` pairs of a name and a rung of the `ladder`, which begins at `lowest`.

    They are stored as one text, "+2 Brawn\\t-1 Lore", which takes a fifth of the heap of lists.
    """

    def __init__(
        self,
        place: int,
        name: str,
        label: str,
        noun: str,
        ladder: "Sequence[str]",
        lowest: int,
        most: int,
        longest: int,
    ) -> None:
        super().__init__(place, name, label, noun)
        self.ladder = ladder
        self.lowest = lowest
        self.most = most
        self.longest = longest

    def usual(self, kind: str) -> "list[list[Any]]":
        return []

    def packed(self, given: object, kind: str) -> str:
        pairs: list[tuple[int, str]] = []
        highest = self.lowest + len(self.ladder) - 1
        for pair in items(given, 0, self.most, self.label):
            name, rung = items(pair, 2, 2, self.noun)
            name = text(name, self.longest, self.noun + "'s name")
            if any(name.lower() == other.lower() for _, other in pairs):
                raise Refused("%s is there twice" % name)
            pairs.append((whole(rung, self.lowest, highest, self.noun + "'s rung"), name))
        return "\t".join("%+d %s" % pair for pair in pairs)

    def unpacked(self, stored: str) -> "list[list[Any]]":
        return party.ranked(stored)

    def merged(self, current: "list[list[Any]]", seen: object, given: object) -> object:
        """Pair by pair: what others have added, changed or removed meanwhile stays so."""
        if seen is None:
            return given
        seen, given = (self.unpacked(self.packed(pairs, "")) for pairs in (seen, given))
        now = {name.lower(): [name, rung] for name, rung in current}
        kept = [now.get(pair[0].lower()) if pair in seen else pair for pair in given]
        known = [name.lower() for name, _ in seen + given]
        return [pair for pair in kept if pair] + [p for p in current if p[0].lower() not in known]


class Texts(Field):
    """Up to `most` of them, stored as one text with tabs between."""

    def __init__(
        self, place: int, name: str, label: str, noun: str, most: int, longest: int
    ) -> None:
        super().__init__(place, name, label, noun)
        self.most = most
        self.longest = longest

    def usual(self, kind: str) -> list[str]:
        return []

    def packed(self, given: object, kind: str) -> str:
        given = items(given, 0, self.most, self.label)
        return "\t".join([text(each, self.longest, self.noun) for each in given])

    def unpacked(self, stored: str) -> list[str]:
        return stored.split("\t") if stored else []

    def merged(self, current: list[str], seen: object, given: object) -> object:
        """What others have added or removed meanwhile stays so."""
        if seen is None:
            return given
        seen, given = (self.unpacked(self.packed(each, "")) for each in (seen, given))
        kept = [each for each in given if each in current or each not in seen]
        return kept + [each for each in current if each not in seen + given]


class _Allegiance(Choice):
    def usual(self, kind: str) -> bool:
        return kind == "scoundrel"


NAME = Text(party.NAME_AT, "name", "Name", "A name", party.LONGEST_NAME)
KIND = Choice(party.KIND_AT, "kind", "Kind", "The kind", party.KINDS)
PARTY = _Allegiance(party.PARTY_AT, "party", "In the party", "In the party", (False, True))
NOTE = Remark(party.NOTE_AT, "note", "Note", "A sheet's note", 60)
# Of the table's counters, which lend their names to the labels. At 0, the table's own stands.
MAXIMA = Numbers(
    party.MAXIMA_AT,
    "maxima",
    "Maxima",
    "A maximum",
    ("Counter",) * party.MOST_COUNTERS,
    party.TOP_COUNTER,
)
# Only as text: the heap cannot hold the parser beside a large roster. See saved_rolls.tidied.
ROLLS = Texts(
    party.ROLLS_AT, "rolls", "Saved rolls", "A saved roll", party.MOST_ROLLS, party.LONGEST_ROLL
)
FIELDS = (NAME, KIND, PARTY, NOTE, MAXIMA, ROLLS)
