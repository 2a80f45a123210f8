"""What each kind of event of a plain roll records, in stored order."""

from tablecore import keys
from tablecore.dice.outcome import Outcome
from tablecore.record import Record, at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.story import Story


class Roll(Record):
    expression: str = at(0)
    dice: list[int] = at(1)  # every face thrown
    total: int = at(2)
    entered: bool = at(3)
    who: "int | None" = at(4)  # whose saved roll it is
    # What shows it with no parser in the heap. A roll from before version 0.3.0 has none of these.
    groups: "list[list[int]] | None" = at(5)
    marks: "str | None" = at(6)  # a hex digit for each die, unless none has a mark
    tested: "int | None" = at(7)
    name: "str | None" = at(8)  # of a private one's roller, who may leave before it is shown

    def roller(self, story: "Story") -> str:
        """Empty if it is nobody's."""
        if not self.who:
            return ""
        return self.name if self.name and not story.sheet(self.who) else story.name(self.who)

    def outcome(self) -> Outcome:
        if self.groups is None:
            from tablecore.expression import parse

            return parse(self.expression).replay(self.dice)
        marks = bytes([int(each, 16) for each in self.marks or ""]) or bytes(len(self.dice))
        return Outcome(self.groups, self.dice, marks, self.total, self.tested)

    def parts(self) -> tuple[str, str]:
        """The dice, and the label or ""."""
        dice, _, label = self.expression.partition(" # ")
        return dice, label


class PrivateRoll(Record):
    serial: int = at(0)

    def key(self) -> str:
        """Under which the table holds it. See private_rolls.py."""
        return keys.PRIVATE + str(self.serial)


ShowRoll = Roll
