"""What each kind of event of a plain roll records, in stored order."""

from tablecore.record import Record, at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Roll(Record):
    expression: str = at(0)
    dice: list[int] = at(1)  # every face thrown, from which the expression tells what counted
    total: int = at(2)
    entered: bool = at(3)
    who: "int | None" = at(4)  # whose saved roll it is

    def stored(self) -> "list[Any]":
        """Nobody's roll is stored as the first release stored it."""
        return super().stored()[: 5 if self.who else 4]


class PrivateRoll(Record):
    serial: int = at(0)  # see tablecore.common.rolls.private_rolls


ShowRoll = Roll
