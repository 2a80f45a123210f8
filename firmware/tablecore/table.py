"""The table: a fold over the changes that events record. It knows no rule of any game."""

from binascii import crc32

from tablecore import games, keys
from tablecore.characters.character import Character
from tablecore.games import House
from tablecore.kinds import STAGES, Checkpoint
from tablecore.protocol import codec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from tablecore.events import Event
    from tablecore.game import Stage
    from tablecore.protocol.sender import Sender

    Kept = Callable[[str, Any], Any]  # what a table is to hold of a key's value

_SENDERS_REMEMBERED = 12
_NOT_UNDOABLE = ("checkpoint", "damaged", "undo", "redo", "new_evening", "mend", "host")


def _digest_of(key: str, value: object) -> int:
    return 0 if value is None else crc32(codec.dumps([key, value])) >> 2  # a small int on the chip


class Table:
    def __init__(self, state: "dict[str, Any] | None" = None) -> None:
        self.state = {} if state is None else state  # values are replaced, never changed in place
        self.house = House(self.state)
        self.count = 0  # the number of the latest event
        self.checkpoint = 0  # the number of the latest checkpoint
        self.undoable = 0  # the event that undo would take back, or 0
        self.tags: list[str] = []  # each recent sender's latest command
        self._sender = "."
        self.keeper = ""  # the unit that writes this journal
        self.host = ""  # the Host's unit, where that has ever been other than the keeper
        # If it was promoted: from what journal and count, after how many events in all, and
        # the first journal of that line. The first release kept only the first two.
        self.parent: list[Any] = []
        self._digest: int | None = None  # not kept up until it is first asked for

    def apply(self, event: "Event", kept: "Kept | None" = None) -> None:
        if event.kind == "checkpoint":
            self.clear()
            header = Checkpoint.read(event.values)
            self.keeper, self.parent, self.tags = header.keeper, header.parent, header.tags
            self.host, self.checkpoint = header.host or "", event.number
        elif event.kind == "host" and event.values[0] is not None:
            self.host = event.values[0]
        for key, _, now in event.changes:
            if self._digest is not None:
                self._digest ^= _digest_of(key, self.state.get(key)) ^ _digest_of(key, now)
            self.set(key, kept(key, now) if kept else now)
            del _, now  # a full heap has no gaps for these beside the next
        if event.tag:
            self.tags = self.tags_with(event.tag)
        self.undoable = event.prior if event.kind in _NOT_UNDOABLE else event.number
        self.count = event.number

    def clear(self) -> None:
        """Its dict keeps its room, as a full heap may have no gap to give it again."""
        while self.state:
            self.state.popitem()
        self._digest = None

    def digest(self) -> int:
        """A checksum of what events have made of the table, the same on every Python."""
        if self._digest is None:
            self._digest = 0
            for key, value in self.state.items():
                self._digest ^= _digest_of(key, value)
        return self._digest

    def latest(self) -> int:
        """The number of the latest event that is no checkpoint."""
        return max(0, self.count - (self.count == self.checkpoint))

    def hosts_unit(self) -> str:
        return self.host or self.keeper

    def is_hosts(self, sender: "Sender") -> bool:
        """The one answer to who is the Host. A laptop is, unless a player's handheld relays it."""
        if sender.is_handheld() and self.count:
            return sender.name == self.hosts_unit()
        return sender.player is None

    def has_seen(self, sender: "Sender") -> bool:
        return any(map(sender.repeats, self.tags))

    def tags_with(self, tag: str) -> list[str]:
        # The sender is usually the same as last time, and a new str is dear on the chip.
        if not tag.startswith(self._sender):
            self._sender = tag[: tag.find(".") + 1]
        others = [each for each in self.tags if not each.startswith(self._sender)]
        return others[1 - _SENDERS_REMEMBERED :] + [tag]

    def set(self, key: str, value: object) -> None:
        if value is None:
            self.state.pop(key, None)
        else:
            self.state[key] = value

    def game(self) -> str:
        game: str = self.state.get("game", games.NAMES[0])
        return game

    def cast(self) -> list[int]:
        """Everyone at the table, oldest first."""
        return keys.cast(self.state, keys.SHEET)

    def character(self, who: object) -> Character:
        return games.CHARACTER.at(self, who)

    def characters(self) -> list[Character]:
        return list(self.everyone())

    def everyone(self) -> "Iterator[Character]":
        return games.CHARACTER.everyone(self)

    def waiting_for(self) -> "Stage | None":
        state = self.state
        for stage in STAGES:
            for key in stage.keys:
                if key not in state:
                    break
            else:
                return stage
        return None

    def stage(self) -> "str | None":
        """The name of what the table is waiting for."""
        stage = self.waiting_for()
        return stage.name if stage else None

    def seats(self) -> int:
        """How many sealed bids the stage takes."""
        stage = self.waiting_for()
        return stage.seats(self.state) if stage else 0
