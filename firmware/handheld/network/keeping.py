"""The keeper on a handheld, whose heap holds neither a long record nor every sheet anew."""

from handheld.network import FOR_MORE_THAN_PLAY
from handheld.storage import NO_SPACE, SPOOL_FILE
from handheld.storage.stowage import Stowage
from tablecore.journal.keeper import Keeper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.memory import Memory
    from handheld.storage.shelf import Shelf
    from tablecore.dice.source import Dice
    from tablecore.events import Event

_OVERFLOW_FILE = SPOOL_FILE + "draft"
_FOR_MORE_SHEETS = 14_000  # bytes of heap: the next few, and the rest of the command


class FrugalKeeper(Keeper):
    def __init__(
        self, shelf: "Shelf", memory: "Memory", dice: "Dice", unit: str, boot: str
    ) -> None:
        self._shelf, self._memory = shelf, memory
        self._overflow: Stowage | None = None
        super().__init__(shelf, dice, unit, boot)

    def free_heap(self, has_run: bool = False) -> bool:
        return self._memory.let_go() if has_run else self._memory.give_way()

    def overflow(self, state: "dict[str, Any]", sheets: list[str]) -> None:
        """The command is still running, so its code may not be let go here."""
        if self._memory.has_room(_FOR_MORE_SHEETS):
            return
        self._memory.drop_screens()  # before the heap is full, which would leave it in crumbs
        self._overflow = self._overflow or Stowage(self._shelf.flash, _OVERFLOW_FILE)
        try:
            self._overflow.take_in(state, sheets)
        except OSError as error:
            if error.errno != NO_SPACE:  # they stay in the heap, which may yet do
                raise

    def save_long(self, event: "Event", then: list[bytes]) -> None:
        shelf, journal = self._shelf, self._shelf.journal
        self._memory.make_room(FOR_MORE_THAN_PLAY)
        shelf.settings.save(journal=journal.id)
        shelf.write(journal.write_long, event, then)
        journal.read_on()
        if self._overflow and event.kind != "checkpoint":  # which goes ahead of the command's own
            self._overflow = None
            shelf.flash.discard(_OVERFLOW_FILE)
