"""What each kind of event about characters records, in stored order."""

from tablecore.record import Record, at


class Someone(Record):
    who: int = at(0)


class Several(Record):
    who: list[int] = at(0)


Add = Edit = Retire = Someone
Roster = EndScene = Several
