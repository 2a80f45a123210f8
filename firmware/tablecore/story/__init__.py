"""Events in words, for the handheld's history and the desktop's log.

Each kind of event has a function of its name that takes a Telling and returns sentences.
"""

from tablecore.character import HUMOURS
from tablecore.kinds import KINDS, handler

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tablecore.events import Event
    from tablecore.table import Table

CONSEQUENCES = ("a Wound", "Slowed", "Reputation lost")


class Telling:
    """An event's facts by name, and the table as it was just before or just after the event."""

    def __init__(self, event: "Event", table: "Table") -> None:
        self.event = event
        self.table = table
        self._facts = event.facts()

    def __getitem__(self, fact: str) -> "Any":
        return self._facts[fact]

    def change(self, key: str) -> "tuple[Any, Any]":
        for changed, was, now in self.event.changes:
            if changed == key:
                return was, now
        value = self.table.state.get(key)
        return value, value

    def sheet(self, who: int) -> "list[Any] | None":
        was, now = self.change("@%d" % who)
        sheet: list[Any] | None = now or was
        return sheet

    def name(self, who: int) -> str:
        sheet = self.sheet(who)
        return str(sheet[0]) if sheet else "Someone"

    def names(self, cast: list[int]) -> str:
        return listed([self.name(who) for who in cast])

    def consequences(self) -> list[tuple[int, int, int]]:
        """(who, Humour, Consequence) for each 0 that the event reached."""
        cast, emptied = self._facts.get("who", []), self._facts.get("emptied", [])
        if isinstance(cast, int):
            cast, emptied = [cast], [emptied]
        sides = zip(cast or [], emptied)
        return [(who, humour, paid) for who, zeros in sides for humour, paid in zeros]

    def wounds(self) -> list[tuple[int, int, bool]]:
        """(who, Wounds now, whether that is out) for everyone whom play has just wounded."""
        wounded = []
        if self.event.kind not in ("undo", "correct"):
            for key, was, now in self.event.changes:
                if key[0] == "#" and was and now and now[3] > was[3]:
                    sheet = self.sheet(int(key[1:]))
                    wounded.append((int(key[1:]), now[3], bool(sheet and now[3] >= sheet[4])))
        return wounded


def listed(words: list[str]) -> str:
    return ", ".join(words[:-1]) + " and " + words[-1] if len(words) > 1 else "".join(words)


def tell(event: "Event", table: "Table") -> list[str]:
    """The first sentence sums the event up. There is none for an event of no interest."""
    if event.kind not in KINDS:
        return ["Something happens that only a newer Tabledial can tell (%s)." % event.kind]
    telling = Telling(event, table)
    teller: Any = handler("story", event.kind)
    sentences: list[str] = teller(telling)
    for who, humour, paid in telling.consequences():
        name = telling.name(who)
        sentences.append("%s runs out of %s: %s." % (name, HUMOURS[humour], CONSEQUENCES[paid]))
    for who, wounds, out in telling.wounds():
        ending = " and is out of the fight." if out else "."
        plural = "" if wounds == 1 else "s"
        sentences.append("%s now has %d Wound%s%s" % (telling.name(who), wounds, plural, ending))
    return sentences
