"""One player's unit in a star, and its link to the keeper, which lets through only what it may."""

from collections.abc import Callable, Sequence
from typing import Any

from handheld.network import HOST
from handheld.storage import PREFIX
from handheld.storage.settings import Settings
from tablecore.protocol import frames
from tablecore.protocol.replication import Assembler, command_parts, done
from tablecore.protocol.sender import Sender
from tabledial.virtual.fingers import Fingers
from tabledial.virtual.parts.filesystem import Filesystem
from tabledial.virtual.unit import Unit

Message = list[Any]

_ROOMY = 100  # times a Pico's flash, as nothing ever syncs a copy and so makes room in it


class Wire:
    """A link in memory. It carries frames, so that two units never share an object."""

    def __init__(self, take: Callable[[], list[Message]], put: Callable[[Message], None]) -> None:
        self._take, self._put = take, put

    def receive(self) -> Sequence[Message]:
        return self._take()

    def send(self, message: Message) -> None:
        self.write(frames.encode(message))

    def write(self, frame: bytes) -> int:
        for message in frames.Reader().feed(frame):
            self._put(message)
        return 0

    def is_idle(self) -> bool:
        return True


class Spoke:
    """The unit may copy the journal and send commands. It cannot claim a seat or offer a table.

    Its flash is in memory, and begins as a copy of the keeper's journal.
    """

    def __init__(self, number: int, keeper: Unit, claim: int) -> None:
        self.number = number
        self.claim = claim  # what the keeper is told, whatever the unit says
        self.downward: list[Message] = []
        self.upward: list[Message] = []
        self._keeper = keeper
        self._assembler = Assembler()
        self._boot(claim, {})

    def restart(self, claim: int) -> None:
        """Afresh from the keeper's table, with only its own settings kept."""
        files = self.unit.board.flash.files
        self._boot(claim, {name: files[name] for name in files if name == PREFIX + "settings"})

    def claim_for(self, who: int) -> None:
        self.claim = who

    def own_claim(self) -> int:
        """What the unit has been set to, as by its menu."""
        if self._wants_hosts_seat:
            return HOST
        node = self.unit.node()
        return node.shelf.settings["claim"] if node else self._booted_as

    def follows(self) -> bool:
        node = self.unit.node()
        return node is not None and node.role() == "follower"

    def take_upward(self) -> list[Message]:
        messages, self.upward = self.upward, []
        return [["here", [self.claim]], *messages]

    def hear(self, message: Message) -> None:
        self.downward.append(message)

    def has_strayed(self) -> bool:
        """Whether it holds some other table than the keeper's, as after a restore."""
        ours, theirs = self.unit.node(), self._keeper.node()
        if not (ours and theirs and ours.shelf.table.count):
            return False
        return ours.shelf.journal.id != theirs.shelf.journal.id

    def _boot(self, claim: int, settings: dict[str, bytes]) -> None:
        keeper = self._keeper.node()
        journal = keeper.shelf.journal.id if keeper else ""
        kept, flash = self._keeper.board.flash.files, Filesystem()
        flash.blocks *= _ROOMY
        flash.files = settings | {
            name: kept[name] for name in kept if name.startswith(f"{PREFIX}{journal}-")
        }
        self.unit = Unit(flash, self.number)
        Settings(self.unit.hardware.flash).save(journal=journal, claim=claim)
        self.unit.board.now = self._keeper.board.now
        self.unit.power_on()  # again, now that its clock is set
        self.unit.hardware.link_in = Wire(self._take_downward, self._pass_up)
        self.fingers = Fingers(self.unit.board)
        self.downward, self._booted_as = [], claim
        self._wants_hosts_seat: bool = False

    def _take_downward(self) -> list[Message]:
        messages, self.downward = self.downward, []
        return messages

    def _pass_up(self, message: Message) -> None:
        if message[0] == "have":
            self.upward.append(message)
        elif message[0] == "do" and (command := self._assembler.add(message)):
            tag = message[1]
            if command[0] in ("claim", "host"):  # the lobby takes it up, as if picked on the phone
                self._wants_hosts_seat |= command[0] == "host"
                self.downward.append(done(tag, ""))
            elif Sender(tag).player in (0, self.claim):
                self.upward += command_parts(tag, command)
            else:
                self.downward.append(done(tag, "That is not this phone's seat"))
