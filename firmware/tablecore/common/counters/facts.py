"""What each kind of event about counters records, in stored order."""

from tablecore.record import Record, at


class Counter(Record):
    slot: int = at(0)
    name: str = at(1)
    usual: int = at(2)


class DropCounter(Record):
    name: str = at(0)


class Counted(Record):
    who: int = at(0)
    counter: str = at(1)
    was: int = at(2)
    now: int = at(3)


Take = Give = Counted
