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


class NewEvening(Record):
    number: int = at(0)


class Game(Record):
    game: str = at(0)


class House(Record):
    rule: str = at(0)
    choice: object = at(1)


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
