"""A scratch copy of the table for one command to change. Its difference becomes the event."""

from tablecore import keys
from tablecore.kinds import STAGES
from tablecore.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from tablecore.characters.character import Character
    from tablecore.dice.source import Dice
    from tablecore.events import Event


class Draft(Table):
    def __init__(self, table: Table, dice: "Dice", recall: "Callable[[int], Event | None]") -> None:
        super().__init__(table.state.copy())
        self.undoable = table.undoable
        self.dice = dice
        self.recall = recall  # reads an earlier event by its number
        self._before = table.state

    def put(self, character: "Character") -> None:
        key = keys.sheet(character.who)
        if _differ(character.stored_sheet, self.state.get(key)):  # or its handle can stay
            self.set(key, character.stored_sheet)
        self.set(keys.counts(character.who), character.stored_counts())

    def take_back(self, event: "Event") -> None:
        for key, was, _ in event.changes:
            self.set(key, was)
        self.undoable = event.prior

    def end_undo(self) -> None:
        """Put all that came before beyond the reach of undo."""
        self.undoable = 0

    def end_stage(self) -> None:
        for stage in STAGES:
            for key in stage.keys:
                self.set(key, None)

    def changes(self) -> "list[list[Any]]":
        before, after = self._before, self.state
        changed = [key for key in after if _differ(after[key], before.get(key))]
        changed += [key for key in before if key not in after]
        return [[key, before.get(key), after.get(key)] for key in sorted(changed)]


def _differ(one: object, other: object) -> bool:
    return one is not other and one != other  # to compare a handle is to read it
