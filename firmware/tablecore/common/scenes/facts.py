"""What each kind of event about scenes records, in stored order."""

from tablecore.common.party.facts import Several, Someone
from tablecore.record import Record, at


class BringOn(Record):
    who: list[int] = at(0)
    encounter: str = at(1)


class SendOff(Record):
    who: int = at(0)
    why: str = at(1)


class CloseScene(Record):
    cleared: list[int] = at(0)
    survivors: list[int] = at(1)


class Named(Record):
    name: "str | None" = at(0)


class Intent(Record):
    event: "int | None" = at(0)  # any event of the action, or None for the next action
    text: str = at(1)


BringBack = Someone
Discard = Several
NameScene = NameTable = Named
