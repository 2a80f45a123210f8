"""What each kind of event of the evening itself records, in stored order."""

from tablecore import kinds
from tablecore.common.party.facts import Several
from tablecore.record import Record, at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Nothing(Record):
    pass


class Undo(Record):
    events: list[int] = at(0)


class Redo(Record):
    undo: int = at(0)
    events: list[int] = at(1)  # which are in force again


class Host(Record):
    unit: "str | None" = at(0)  # "" for the keeper. None only tells of a takeover elsewhere
    who: int = at(1)  # whom that handheld played until then, or 0
    seized_at: "int | None" = at(2)  # its place, if the Host's handheld was out of reach


class NewEvening(Record):
    number: int = at(0)


class Game(Record):
    game: str = at(0)


class House(Record):
    rule: str = at(0)
    choice: object = at(1)
    moved: "list[list[int]] | None" = at(
        2
    )  # who, which of their counts, what it was and what it is


class Note(Record):
    who: "int | None" = at(0)
    text: str = at(1)


class Together(Record):
    steps: "list[list[Any]]" = at(0)  # the kind and the facts of each


class Lock(Record):
    is_on: bool = at(0)


Checkpoint = kinds.Checkpoint
Damaged = Abandon = Nothing
Mend = Several
