"""The table: a fold over the changes that events record. It knows no rule of any game."""

from binascii import crc32

from tablecore import games
from tablecore.characters.character import Character
from tablecore.checks import Refused
from tablecore.games import House
from tablecore.kinds import STAGES, Checkpoint
from tablecore.protocol import codec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from tablecore.events import Event
    from tablecore.game import Stage

PLACES = "pqrstuvw"  # of a chain, in a tag
_SENDERS_REMEMBERED = 12
_NOT_UNDOABLE = ("checkpoint", "damaged", "undo", "new_evening", "mend")


def sender_of(tag: str) -> str:
    return tag.split(".")[0]


def player_of(tag: str) -> "int | None":
    """The character whose player's handheld sent it, or 0 if that had claimed nobody.

    None is for the Host's handheld and the desktop. A player's ends its boot id with its place
    and that.
    """
    sender, boot = (tag + "..").split(".")[:2]
    return int(boot[7:]) if len(sender) == 6 and boot[7:].isdigit() and boot[6] in PLACES else None


def is_repeat(tag: str, latest: str) -> bool:
    """Whether a sender whose latest command was `latest` has sent `tag` before."""
    boot, _, counter = tag.rpartition(".")
    latest_boot, _, latest_counter = latest.rpartition(".")
    return boot == latest_boot and int(counter) <= int(latest_counter)


def _digest_of(key: str, value: object) -> int:
    return 0 if value is None else crc32(codec.dumps([key, value])) >> 2  # a small int on the chip


class Table:
    def __init__(self) -> None:
        self.state: dict[str, Any] = {}  # values are replaced, never changed in place
        self.house = House(self.state)
        self.count = 0  # the number of the latest event
        self.checkpoint = 0  # the number of the latest checkpoint
        self.undoable = 0  # the event that undo would take back, or 0
        self.tags: list[str] = []  # each recent sender's latest command
        self._sender = "."
        self.keeper = ""  # the unit that writes this journal
        # If it was promoted: from what journal and count, after how many events in all, and
        # the first journal of that line. The first release kept only the first two.
        self.parent: list[Any] = []
        self._digest: int | None = None  # not kept up until it is first asked for

    def apply(self, event: "Event") -> None:
        if event.kind == "checkpoint":
            self.clear()
            header = Checkpoint.read(event.values)
            self.keeper, self.parent, self.tags = header.keeper, header.parent, header.tags
            self.checkpoint = event.number
        for key, _, now in event.changes:
            if self._digest is not None:
                self._digest ^= _digest_of(key, self.state.get(key)) ^ _digest_of(key, now)
            self.set(key, now)
        if event.tag:
            self.tags = self.tags_with(event.tag)
        self.undoable = event.prior if event.kind in _NOT_UNDOABLE else event.number
        self.count = event.number

    def clear(self) -> None:
        self.state.clear()
        self._digest = None

    def digest(self) -> int:
        """A checksum of what events have made of the table, the same on every Python."""
        if self._digest is None:
            self._digest = 0
            for key, value in self.state.items():
                self._digest ^= _digest_of(key, value)
        return self._digest

    def has_seen(self, tag: str) -> bool:
        return any(is_repeat(tag, latest) for latest in self.tags)

    def tags_with(self, tag: str) -> list[str]:
        # The sender is usually the same as last time, and a new str is dear on the chip.
        if not tag.startswith(self._sender):
            self._sender = sender_of(tag) + "."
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
        # By way of bytes, as each new str is dear on the chip.
        return sorted([int(key.encode()[1:]) for key in self.state if key.startswith("@")])

    def character(self, who: object) -> Character:
        if type(who) is not int or not (sheet := self.state.get("@%d" % who)):
            raise Refused("That character is no longer at the table")
        return Character(who, sheet, self.state.get("#%d" % who), self.house)

    def characters(self) -> list[Character]:
        return list(self.everyone())

    def everyone(self) -> "Iterator[Character]":
        """One at a time, for the handheld: all 24 at once take a tenth of its free heap."""
        for who in self.cast():
            yield self.character(who)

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
