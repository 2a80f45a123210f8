"""Events in words, for the handheld's history and the desktop's log.

Each kind of event has a function of its name, which takes its facts and a Telling and returns
sentences.
"""

from tablecore import kinds, words
from tablecore.characters import sheets
from tablecore.characters.character import COUNT_LABELS, HUMOURS, Counts
from tablecore.characters.party import NAME, WOUND_LIMIT
from tablecore.table import player_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from tablecore.events import Event
    from tablecore.offstage import Absent
    from tablecore.table import Table

    Recall = Callable[[int], Event | None]

CONSEQUENCES = ("a Wound", "Slowed", "Reputation lost")
listed = words.listed


class Telling:
    """An event's facts, and the table as it was just before or just after the event.

    Only with `spoilers` does it name anyone who is prepared and has not been brought on.
    """

    def __init__(
        self,
        event: "Event",
        table: "Table",
        recall: "Recall" = lambda _: None,
        spoilers: bool = False,
    ) -> None:
        self.spoilers = spoilers
        self.event = event
        self.recall = recall  # reads an earlier event by its number, if it can
        self.table = table
        self.facts = kinds.facts_of(event.kind).read(event.values)

    def __getitem__(self, fact: str) -> "Any":
        return self.event.facts()[fact]

    def change(self, key: str) -> "tuple[Any, Any]":
        for changed, was, now in self.event.changes:
            if changed == key:
                return was, now
        value = self.table.state.get(key)
        return value, value

    def sheet(self, who: int) -> "list[Any] | None":
        was, now = self.change("@%d" % who)
        sheet: list[Any] | None = now or was
        if not sheet and (absent := self.absent(who)) and not self.is_secret(who):
            return absent.sheet
        return sheet

    def absent(self, who: int) -> "Absent | None":
        """One who is off stage, and whom the event did not bring on."""
        was, now = self.change("~%d" % who)
        if not (now or was) or any(self.change("@%d" % who)):
            return None
        from tablecore import offstage

        return offstage.unpacked(now or was)

    def is_secret(self, who: int) -> bool:
        absent = None if self.spoilers else self.absent(who)
        return bool(absent and absent.encounter)

    def name(self, who: int) -> str:
        sheet = self.sheet(who)
        return str(sheet[NAME.place]) if sheet else "Someone"

    def sender(self) -> str:
        """The player whose handheld sent it, or "". A reveal is nobody's doing."""
        who = None if self.event.kind in kinds.REVEALS else player_of(self.event.tag)
        return "" if who is None else self.name(who) if who and self.sheet(who) else "A player"

    def names(self, cast: list[int]) -> str:
        return listed([self.name(who) for who in cast])

    def consequences(self) -> list[tuple[int, int, int]]:
        """(who, Humour, Consequence) for each 0 that the event reached."""
        cast, emptied = getattr(self.facts, "who", []), getattr(self.facts, "emptied", [])
        if isinstance(cast, int):
            cast, emptied = [cast], [emptied]
        sides = zip(cast or [], emptied)
        return [(who, humour, paid) for who, zeros in sides for humour, paid in zeros]

    def wounds(self) -> list[tuple[int, int, bool]]:
        """(who, Wounds now, whether that is out) for everyone whom play has just wounded."""
        wounded = []
        if self.event.kind not in ("undo", "correct", "together", "mend"):
            for key, was, now in self.event.changes:
                if key[0] == "#" and was and now:
                    who, wounds = int(key[1:]), Counts.read(now).wounds
                    if wounds > Counts.read(was).wounds:
                        sheet = self.sheet(who)
                        out = bool(sheet and wounds >= sheets.value_of(WOUND_LIMIT, sheet))
                        wounded.append((who, wounds, out))
        return wounded

    def moved(self, who: int) -> str:
        """Such as "Blood 4 > 7, no longer Slowed"."""
        was, now = self.change("#%d" % who)
        phrases = []
        for count, before, after in zip(COUNT_LABELS, was or (), now or ()):
            if before != after and count == "Slowed":
                phrases.append("Slowed" if after else "no longer Slowed")
            elif before != after:
                phrases.append("%s %d > %d" % (count, before, after))
        return ", ".join(phrases) or "no change"


def own_sentences(told: Telling) -> list[str]:
    teller = getattr(kinds.home("story", told.event.kind), told.event.kind)
    sentences: list[str] = teller(told.facts, told)
    return sentences


def tell(
    event: "Event", table: "Table", recall: "Recall" = lambda _: None, spoilers: bool = False
) -> list[str]:
    """The first sentence sums the event up. There is none for an event of no interest."""
    if not kinds.is_known(event.kind):
        return ["Something happens that only a newer Tabledial can tell (%s)." % event.kind]
    telling = Telling(event, table, recall, spoilers)
    sentences = own_sentences(telling)
    for who, humour, paid in telling.consequences():
        name = telling.name(who)
        sentences.append("%s runs out of %s: %s." % (name, HUMOURS[humour], CONSEQUENCES[paid]))
    for who, wounds, out in telling.wounds():
        ending = " and is out of the fight." if out else "."
        plural = "" if wounds == 1 else "s"
        sentences.append("%s now has %d Wound%s%s" % (telling.name(who), wounds, plural, ending))
    if sender := telling.sender():
        sentences.append("%s's handheld sent this." % sender)
    return sentences
