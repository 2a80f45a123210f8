"""What the players may not hear of an evening that is read from its start."""

from tablecore.common.evening.facts import Undo
from tablecore.events import Event
from tablecore.story import is_entrance


class Veil:
    """Over an entrance that was undone, and all that was played until then, which may name it."""

    def __init__(self) -> None:
        self._entrance = 0
        self.covers = False  # whether the latest event is the entrance, its undo or between them
        self.hides = False  # whether it is between them

    def follow(self, event: Event, is_undone: bool) -> None:
        was_drawn = bool(self._entrance)
        if not was_drawn and is_undone and is_entrance(event):
            self._entrance = event.number
        elif event.kind == "undo" and self._entrance in Undo.read(event.values).events:
            self._entrance = 0
        self.covers = was_drawn or bool(self._entrance)
        self.hides = was_drawn and bool(self._entrance)
