"""A character, as every game knows one. One game may keep counts on them, by a subclass."""

from tablecore import keys
from tablecore.characters import party
from tablecore.checks import Refused
from tablecore.protocol.codec import at_hand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any, Protocol, Self

    from tablecore.characters.fields import Field

    class Rules(Protocol):
        """See games.House."""

        @property
        def fields(self) -> list[Field]: ...

        def __getitem__(self, rule: str) -> Any: ...

    class Holder(Protocol):
        """A table, or a draft of one."""

        state: dict[str, Any]

        @property
        def house(self) -> Rules: ...


class Character:
    """A working copy: changing it changes no table until it is put in a Draft."""

    COUNTS: tuple[str, ...] = ()  # the names of what play changes. The sheet says who someone is
    NEVER_EMPTY = 0  # how many of those, from the first, play cannot leave at 0

    def __init__(
        self, who: int, sheet: "list[Any]", counts: "list[int] | None", house: "Rules"
    ) -> None:
        """With no counts, they are as fresh as their sheet allows."""
        self.who = who
        self.stored_sheet = sheet
        self.name: str = sheet[0]
        self.kind: str = sheet[1]
        # Of each counter, unless all are full.
        self.spent = counts[len(self.COUNTS) :] if counts else []
        self.house = house

    @classmethod
    def at(cls, table: "Holder", who: object) -> "Self":
        if type(who) is not int or not (sheet := table.state.get(keys.sheet(who))):
            raise Refused("That character is no longer at the table")
        return cls(who, at_hand(sheet), table.state.get(keys.counts(who)), table.house)

    @classmethod
    def everyone(cls, table: "Holder") -> "Iterator[Self]":
        """One at a time, for the handheld: all 24 at once take a tenth of its free heap."""
        for who in keys.cast(table.state, keys.SHEET):
            yield cls.at(table, who)

    def with_sheet(self, sheet: "list[Any]", is_fresh: bool = False) -> "Self":
        changed = type(self)(
            self.who, sheet, None if is_fresh else self.stored_counts(), self.house
        )
        changed.trim()
        return changed

    def sheet(self) -> "dict[str, Any]":
        return {field.name: field.unpacked(self.stored(field)) for field in self.house.fields}

    def stored(self, field: "Field") -> "Any":
        return field.stored_in(self.stored_sheet)

    def stored_at(self, place: int) -> "Any":
        """As `stored`, but None where a sheet stops short, which it does if the rest is usual."""
        return at_hand(self.stored_sheet[place]) if place < len(self.stored_sheet) else None

    def is_party(self) -> bool:
        said = self.stored_at(party.PARTY_AT)
        return self.kind == "scoundrel" if said is None else bool(said)

    def stored_counts(self) -> list[int]:
        return self.counts() + self.spent * any(self.spent)

    def spend_counter(self, slot: int, spent: int) -> None:
        """So much in all is now gone from it."""
        self.spent = self.spent or [0] * party.MOST_COUNTERS
        self.spent[slot] = spent

    def counts(self) -> list[int]:
        return []

    def is_out(self) -> bool:
        return False

    def in_effect(self, field: "Field") -> "Any":
        """A field's value, as play has left it."""
        return self.stored(field)

    def trim(self) -> None:
        """Bring the counts within limits that have been lowered."""

    def adapt(self, before: "Rules") -> None:
        """Follow a change of the house rules."""
