"""The one writer: turns commands into events, and saves each before anyone can see it."""

from tablecore import games, keys, kinds
from tablecore.checks import TOO_MUCH, Refused, flag, shallow
from tablecore.events import LONGEST_RECORD, Event, snapshot
from tablecore.journal.draft import Draft
from tablecore.journal.sealing import Round
from tablecore.kinds import BIDDING, REVEALS, UNASKED, Checkpoint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    from tablecore.dice.source import Dice
    from tablecore.protocol.sender import Sender
    from tablecore.record import Record
    from tablecore.table import Table

    Call = tuple[str, list[Any]]  # a kind of event, and its command's arguments

    class Store(Protocol):
        table: Table

        def append(self, records: list[bytes]) -> None:
            """Save the records and then apply them to the table, or raise and do neither."""

        def event(self, number: int) -> Event | None: ...


CHECKPOINT_EVERY = 80  # more would take over a second to replay, and fewer would crowd the flash
_DURING_A_ROUND = ["abandon", "undo", "redo", "note", "intent", "mend", "host"]
_DURING_A_ROUND += [verb for game in games.ALL for verb in game.during_a_round]
# At most, a namesake takes a number.
_NEVER_TOO_LARGE = ("undo", "redo", "mend", "bring_on", "bring_back", "drop_counter")
_ANSWERS_REMEMBERED = 12
_SURELY_SHORT = 4  # changes
_LONGEST_JOINED = 1500  # bytes; a joined record is parsed again, beside the command that made it


def checkpoint(table: "Table", unit: str) -> Event:
    """The whole table as its next event, so that a reader need not begin at the beginning."""
    header = Checkpoint(keeper=unit, parent=table.parent, tags=table.tags, host=table.host)
    return snapshot(table.count + 1, table.undoable, header, table.state)


def admit(table: "Table", verb: str) -> None:
    """Refused unless it is a command that may be given now."""
    if not kinds.is_known(verb) or verb in UNASKED:
        raise Refused("This firmware has no such command")
    if table.stage() and verb not in _DURING_A_ROUND:
        raise Refused("Finish or cancel the bidding first")


def _unless_long(event: Event) -> list[bytes]:
    """Its record, if that is short enough to be made whole."""
    size = event.size() if len(event.changes) > _SURELY_SHORT else 0
    if size > LONGEST_RECORD:
        raise Refused(TOO_MUCH)
    return [event.record()] if size <= _LONGEST_JOINED else []


class Keeper:
    def __init__(self, store: "Store", dice: "Dice", unit: str, boot: str) -> None:
        self._store = store
        self._dice = dice
        self._unit = unit
        self._boot = boot
        self._rounds = 0
        self._answers: list[tuple[Sender, str]] = []
        self._open_round()

    def run(self, sender: "Sender", command: object) -> str:
        """Carry out [verb, arguments...] once, however often it comes. Returns why not, or ""."""
        refusal = self.earlier_answer(sender)
        if refusal is None:
            try:
                if called_for := self._take_in(sender, command):
                    self._record(sender, *called_for)
                refusal = ""
            except Refused as reason:
                refusal = str(reason)
            if self.round.is_over:  # only now, as the chip's stack is too short for it further in
                self._open_round()
            # A link may still repeat a frame from before the sender restarted.
            start = sender.tag.rpartition(".")[0] + "."
            older = [each for each in self._answers if not each[0].tag.startswith(start)]
            others = [each for each in older if each[0].name == sender.name][-1:]
            others += [each for each in older if each[0].name != sender.name]
            self._answers = others[1 - _ANSWERS_REMEMBERED :] + [(sender, refusal)]
        return refusal

    def earlier_answer(self, sender: "Sender") -> "str | None":
        """The retry guard. The table's tags outlast a reboot; RAM also knows refusals and seals."""
        for latest, refusal in self._answers:
            if sender.repeats(latest.tag):
                return refusal
        return "" if self._store.table.has_seen(sender) else None

    def free_heap(self, has_run: bool = False) -> bool:
        """Whether anything could be let go. This and the next two are for a handheld's."""
        return False

    def overflow(self, state: "dict[str, Any]", sheets: list[str]) -> None:
        """See Draft."""

    def save_long(self, event: Event, then: list[bytes]) -> None:
        """With the records that follow it, in one commit."""
        self._store.append([event.record()] + then)

    def _take_in(self, sender: "Sender", command: object) -> "Call | None":
        """The event that it calls for, if any."""
        if not isinstance(command, list) or not command or not isinstance(command[0], str):
            raise Refused("That is not a command, or is more than the handheld can take at once")
        shallow(command)
        verb, arguments = command[0], command[1:]
        if verb == "refresh":  # for a copy that has lost an event
            self.save_long(checkpoint(self._store.table, self._unit), [])
            return None
        if verb not in BIDDING and verb != "cancel":
            admit(self._store.table, verb)
            return verb, arguments
        try:
            return self._bid(sender, verb, *arguments)
        except TypeError:
            raise Refused("Wrong arguments for " + verb)

    def _bid(
        self,
        sender: "Sender",
        verb: str,
        token: object,
        seat: object = None,
        padded: object = None,
        hold: object = False,
    ) -> "Call | None":
        stage = self._store.table.waiting_for()
        if token != self.round.token or not stage or not stage.reveal:
            raise Refused("That round is over")
        if verb == "cancel":
            self.round.end()
        elif verb == "withdraw":
            self.round.withdraw(sender.name, seat)
        elif verb == "seal":
            flag(hold, "Hold")
            while True:
                try:
                    self.round.seal(sender.name, seat, padded)
                    break
                except MemoryError:
                    if not self.free_heap():
                        raise
        # A handheld that is passed around holds the reveal until it lies on the table.
        if verb == "reveal" or (verb == "seal" and self.round.is_complete() and not hold):
            return stage.reveal, [self.round.bids(), self.round.automatic]
        return None

    def _record(self, sender: "Sender", kind: str, arguments: "list[Any]") -> None:
        table = self._store.table
        # A checkpoint is long, so it never goes ahead of a reveal that a chain is waiting for.
        overdue = table.count - table.checkpoint >= CHECKPOINT_EVERY - 1
        # Nor ahead of a mend: until one is written, a whole copy can still tell what was lost.
        due = not table.count or (overdue and kind not in REVEALS and kind != "mend")
        event = None
        while True:
            try:
                event = event or self._decide(table.count + 1 + due, sender, kind, arguments)
                records = _unless_long(event)
                break
            except TypeError:
                raise Refused("Wrong arguments for " + kind)
            except MemoryError:
                if not self.free_heap(has_run=bool(event)):
                    raise Refused(TOO_MUCH)
        if due:
            self.save_long(checkpoint(table, self._unit), records)
        elif records:
            self._store.append(records)
        if not records:
            self.save_long(event, [])
        if kind not in kinds.REMARKS:
            self.round.end()

    def _decide(self, number: int, sender: "Sender", kind: str, arguments: "list[Any]") -> Event:
        with Draft(self._store.table, self._dice, self._store.event, self.overflow) as draft:
            facts: Record = getattr(kinds.home("commands", kind), kind)(draft, *arguments)
            if type(facts) is not kinds.facts_of(kind):
                raise ValueError("%s must return %s" % (kind, kinds.class_name(kind)))
            changes = draft.changes()
            if kind not in _NEVER_TOO_LARGE and any(
                now and keys.holds_sheet(k) for k, _, now in changes
            ):
                from tablecore.journal.size import check_growth

                check_growth(draft.state, changes)
        return Event(number, kind, sender.tag, draft.undoable, facts.stored(), changes)

    def _open_round(self) -> None:
        self._rounds += 1
        token = "%s.%d" % (self._boot, self._rounds)
        while True:
            try:
                self.round: Round = Round(token, self._store.table, self._dice)
                return
            except MemoryError:
                if not self.free_heap():
                    raise
