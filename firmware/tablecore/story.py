"""The one teller of events. Every screen, page, log and export lays out a Story.

It alone decides what a viewer may see. Each kind of event has a function of its name in a `story`
module, which takes its facts and its Story and returns sentences, the headline first.
"""

from tablecore import keys, kinds
from tablecore.characters.party import NAME_AT
from tablecore.protocol.codec import at_hand
from tablecore.protocol.sender import Sender
from tablecore.words import listed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from tablecore.events import Event
    from tablecore.offstage import Absent
    from tablecore.table import Table

    Recall = Callable[[int], Event | None]


class Story:
    """An event, with the table as it was just before or just after it.

    Only with `spoilers` does it name a prepared foe, who is a secret again once their entrance
    `is_undone`.
    """

    def __init__(
        self,
        event: "Event",
        table: "Table",
        recall: "Recall" = lambda _: None,
        spoilers: bool = False,
        is_undone: bool = False,
    ) -> None:
        self.event = event
        self.table = table
        self.recall = recall  # reads an earlier event by its number, if it can
        self.spoilers = spoilers
        self.facts = kinds.facts_of(event.kind).read(event.values)
        self.is_veiled = is_undone and not spoilers and _is_entrance(event)

    def headline(self) -> str:
        """Empty for an event of no interest."""
        return "".join(self.happening()[:1])

    def details(self) -> list[str]:
        return self.happening()[1:]

    def happening(self) -> list[str]:
        """The headline, and then the details."""
        kind = self.event.kind
        if self.is_veiled:
            return ["Something is brought on."]
        if not kinds.is_known(kind):
            return ["Something happens that only a newer Tabledial can tell (%s)." % kind]
        sentences: list[str] = getattr(kinds.home("story", kind), kind)(self.facts, self)
        return sentences

    def consequences(self) -> list[str]:
        """What else came of it, if its game's `story` module has a function to say."""
        kind = self.event.kind
        teller = kind in kinds.OWNERS and getattr(kinds.home("story", kind), "consequences", None)
        return teller(self) if teller else []

    def sender(self) -> str:
        """The player whose handheld sent it, or "". A reveal is nobody's doing."""
        is_unsigned = self.event.kind in kinds.REVEALS or self.event.kind == "host"
        who = None if is_unsigned else Sender(self.event.tag).player
        return "" if who is None else self.name(who) if who and self.sheet(who) else "A player"

    def sentences(self) -> list[str]:
        sender = self.sender()
        signature = ["%s's handheld sent this." % sender] if sender else []
        return self.happening() + self.consequences() + signature

    def change(self, key: str) -> "tuple[Any, Any]":
        for changed, was, now in self.event.changes:
            if changed == key:
                return at_hand(was), at_hand(now)  # a rehearsal's are as the table holds them
        value = at_hand(self.table.state.get(key))
        return value, value

    def secret(self, key: str) -> "Any":
        """What the event has left under a key of the Host's, if the viewer may see that."""
        return self.change(key)[1] if self.spoilers else None

    def sheet(self, who: int) -> "list[Any] | None":
        was, now = self.change(keys.sheet(who))
        sheet: list[Any] | None = now or was
        if not sheet and (absent := self.absent(who)) and not self.is_secret(who):
            return absent.sheet
        return sheet

    def absent(self, who: int) -> "Absent | None":
        """One who is off stage, and whom the event did not bring on."""
        was, now = self.change(keys.off_stage(who))
        if not (now or was) or any(self.change(keys.sheet(who))):
            return None
        return _absent(now or was)

    def is_secret(self, who: int) -> bool:
        absent = None if self.spoilers else self.absent(who)
        return bool(absent and absent.encounter)

    def name(self, who: int) -> str:
        sheet = self.sheet(who)
        return str(sheet[NAME_AT]) if sheet else "Someone"

    def names(self, cast: list[int]) -> str:
        return listed([self.name(who) for who in cast])


def tell(
    event: "Event", table: "Table", recall: "Recall" = lambda _: None, spoilers: bool = False
) -> list[str]:
    """The first sentence sums the event up. There is none for an event of no interest."""
    return Story(event, table, recall, spoilers).sentences()


def hidden_by(event: "Event", recall: "Recall") -> range:
    """The events that only spoilers tell: the play between an entrance and this undo of it."""
    first = recall(min(event.facts()["events"])) if event.kind == "undo" else None
    return range(first.number + 1, event.number) if first and _is_entrance(first) else range(0)


def known_off_stage(table: "Table") -> "dict[int, Absent]":
    """Those whom the players have met."""
    cast = keys.cast(table.state, keys.OFF_STAGE)
    everyone = [(who, _absent(table.state[keys.off_stage(who)])) for who in cast]
    return {who: absent for who, absent in everyone if not absent.encounter}


def _is_entrance(event: "Event") -> bool:
    """Of a prepared foe."""
    if event.kind != "bring_back":
        return event.kind == "bring_on"
    left = [was for key, was, _ in event.changes if key.startswith(keys.OFF_STAGE) and was]
    return any(_absent(each).encounter for each in left)


def _absent(stored: str) -> "Absent":
    from tablecore import offstage  # which a result's screen has no room for

    return offstage.unpacked(stored)
