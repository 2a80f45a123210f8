"""The story as the players may hear it."""

from tablecore import offstage
from tablecore.common.evening.facts import Undo
from tablecore.story import tell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.events import Event
    from tablecore.story import Recall
    from tablecore.table import Table

_ENTRANCE = "Something is brought on."


class Veil:
    """Over an entrance that was undone, and all that was played until then, which may name it."""

    def __init__(self) -> None:
        self._entrance = 0
        self.covers = False  # whether the latest event is the entrance, its undo or between them
        self.hides = False  # whether it is between them

    def follow(self, event: "Event", is_undone: bool) -> None:
        was_drawn = bool(self._entrance)
        if not was_drawn and is_undone and _unveils(event):
            self._entrance = event.number
        elif event.kind == "undo" and self._entrance in Undo.read(event.values).events:
            self._entrance = 0
        self.covers = was_drawn or bool(self._entrance)
        self.hides = was_drawn and bool(self._entrance)


def tell_players(
    event: "Event", table: "Table", recall: "Recall", is_undone: bool = False
) -> list[str]:
    """As `tell`, but an encounter that was brought on by mistake is a secret again once undone."""
    if is_undone and _unveils(event):
        return [_ENTRANCE]
    return (
        ["Undone: " + _ENTRANCE] if entrance_undone(event, recall) else tell(event, table, recall)
    )


def entrance_undone(event: "Event", recall: "Recall") -> int:
    """The number of the entrance that this event takes back, or 0."""
    first = recall(min(Undo.read(event.values).events)) if event.kind == "undo" else None
    return first.number if first and _unveils(first) else 0


def _unveils(event: "Event") -> bool:
    if event.kind != "bring_back":
        return event.kind == "bring_on"
    left = [was for key, was, _ in event.changes if key.startswith("~") and was]
    return any(offstage.unpacked(each).encounter for each in left)
