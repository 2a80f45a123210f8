"""The table as one command may change it. Its difference becomes the event."""

from tablecore import keys
from tablecore.kinds import STAGES
from tablecore.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Self

    from tablecore.characters.character import Character
    from tablecore.dice.source import Dice
    from tablecore.events import Event

    # It may put handles in place of those keys' values, as no heap holds every sheet anew.
    Overflow = Callable[[dict[str, Any], list[str]], None]

_SHEETS_AT_ONCE = 5


class Scratch(Table):
    """Made of a table's own state, as a full heap has no gap for a copy, it is for a `with`."""

    def __init__(self, state: "dict[str, Any]") -> None:
        super().__init__(state)
        self._was: list[dict[str, Any]] = [{}, {}, {}, {}]  # by hash, to need no long gap

    def __enter__(self) -> "Self":
        return self

    def __exit__(self, *_: object) -> None:
        """Puts all back. What was added goes first, so that this needs no more room."""
        for share in self._was:
            for key, was in share.items():
                if was is None:
                    self.state.pop(key, None)
        for share in self._was:
            for key, was in share.items():
                if was is not None:
                    self.state[key] = was

    def set(self, key: str, value: object) -> None:
        self._was[hash(key) % len(self._was)].setdefault(key, self.state.get(key))
        super().set(key, value)

    def changes(self) -> "list[list[Any]]":
        state = self.state
        found = [
            [k, was, state.get(k)]
            for share in self._was
            for k, was in share.items()
            if _differ(state.get(k), was)
        ]
        found.sort()
        return found


class Draft(Scratch):
    def __init__(
        self,
        table: Table,
        dice: "Dice",
        recall: "Callable[[int], Event | None]",
        overflow: "Overflow | None" = None,
    ) -> None:
        super().__init__(table.state)
        self._overflow = overflow
        self._new_sheets: list[str] = []
        self.undoable, self.count = table.undoable, table.latest()
        self.dice = dice
        self.recall = recall  # reads an earlier event by its number

    def set(self, key: str, value: object) -> None:
        super().set(key, value)
        if self._overflow and value and keys.holds_sheet(key):
            self._new_sheets.append(key)
            if len(self._new_sheets) == _SHEETS_AT_ONCE:
                new, self._new_sheets = self._new_sheets, []
                self._overflow(self.state, [each for each in new if each in self.state])

    def put(self, character: "Character") -> None:
        key = keys.sheet(character.who)
        if _differ(character.stored_sheet, self.state.get(key)):  # or its handle can stay
            self.set(key, character.stored_sheet)
        self.set(keys.counts(character.who), character.stored_counts())

    def take_back(self, event: "Event", leads_to: int = 0) -> None:
        """The next undo then reaches the event that it `leads_to`, or else its prior."""
        for key, was, _ in event.changes:
            self.set(key, was)
        self.undoable = leads_to or event.prior

    def end_undo(self) -> None:
        """Put all that came before beyond the reach of undo."""
        self.undoable = 0

    def end_stage(self) -> None:
        for stage in STAGES:
            for key in stage.keys:
                self.set(key, None)


def _differ(one: object, other: object) -> bool:
    return one is not other and one != other  # to compare a handle is to read it
