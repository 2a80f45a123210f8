"""A keeper's end of the radio: a branch of its node for each handheld that has joined."""

import struct

from handheld.network import AWAY, LOST_BELOW, LOST_MS, MOST_UNITS
from handheld.network.downstream import Downstream
from handheld.radio import MOST_PEERS, NONCE_SIZE, SESSION_SIZE
from handheld.radio.channel import Channel
from tablecore.protocol import frames

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from handheld.drivers.antenna import Antenna
    from handheld.network.link import Message
    from handheld.radio.key import Key
    from handheld.storage.shelf import Shelf

_GATHERING_MS = 2 * LOST_MS  # for all to find a new keeper, in whatever order


class Spoke:
    """The link to one handheld. It outlasts a session, so a restart is not taken for a twin."""

    def __init__(self, address: bytes, shelf: "Shelf", holds_places: "Callable[[], bool]") -> None:
        self.address = address
        self.channel: Channel | None = None
        self.branch = _Branch(self, shelf, holds_places)

    def use(self, channel: Channel) -> None:
        self.channel = channel

    def hang_up(self) -> None:
        if self.channel:
            self.channel.close()
        self.channel = None

    def receive(self) -> "Sequence[Message]":
        return self.channel.receive() if self.channel else ()

    def send(self, message: "Message") -> None:
        self.write(frames.encode(message))

    def write(self, frame: bytes) -> int:
        return self.channel.write(frame) if self.channel else 0

    def is_idle(self) -> bool:
        return not self.channel or self.channel.is_idle()


class _Branch(Downstream):
    """A handheld that leaves is no alarm. While places are held, nobody moves up into its own."""

    def __init__(self, link: Spoke, shelf: "Shelf", holds_places: "Callable[[], bool]") -> None:
        super().__init__(link, shelf)
        self._holds_places = holds_places
        self._present = self.claims
        self._places = 0  # that it had when the bidding began, or one if it came later

    def listen(self, now: int) -> bool:
        told, self.claims = self.claims, self._present
        changed = super().listen(now)
        present = self._present = self.claims
        if self.trouble == LOST_BELOW:
            self.accept_loss()
        if self._places != len(present):
            if not self._holds_places():
                self._places = len(present)
            elif self._places > len(present):
                self.claims = present + [AWAY] * (self._places - len(present))
            else:
                self._places = self._places or 1
        return changed or self.claims != told


class Hub:
    def __init__(self, antenna: "Antenna", key: "Key", shelf: "Shelf", nonce: bytes) -> None:
        self.spokes: list[Spoke] = []
        self._antenna = antenna
        self._key = key
        self._shelf = shelf
        self._nonce = nonce
        self._offers = 0
        self._admitted: dict[bytes, bytes] = {}  # the number of each handheld's latest session
        self._in_order = 0  # how many spokes there were when places began to be held
        self._is_gathering = True
        self._gathered_at = 0
        self._after_free_bid = (0, False)  # as of that event

    def branches(self, cable: Downstream) -> list[Downstream]:
        """In the order of their places. Whoever comes while those are held, comes last."""
        branches: list[Downstream] = [spoke.branch for spoke in self.spokes]
        branches.insert(self._in_order, cable)
        return branches

    def channel_to(self, address: bytes) -> "Channel | None":
        for spoke in self.spokes:
            if spoke.address == address:
                return spoke.channel
        return None

    def has_room(self, address: bytes, other_peers: int) -> bool:
        others = [spoke for spoke in self.spokes if spoke.channel and spoke.address != address]
        return len(others) + other_peers < MOST_PEERS

    def can_spare_a_peer(self, address: bytes) -> bool:
        """For this handheld to join that one, which must not have joined it."""
        return not self.channel_to(address) and self.has_room(address, 0)

    def session_for(self, call: bytes) -> bytes:
        """Nothing is kept of it, so a call that is replayed costs only the answer."""
        self._offers += 1
        return call + self._nonce + struct.pack(">I", self._offers)

    def admit(self, address: bytes, session: bytes, now: int) -> bool:
        """Whether the session was offered here, and is later than any that it has had."""
        nonce, number = session[NONCE_SIZE : 2 * NONCE_SIZE], session[2 * NONCE_SIZE :]
        is_ours = len(session) == SESSION_SIZE and nonce == self._nonce
        if not is_ours or number <= self._admitted.get(address, b""):
            return False
        self._admitted[address] = number
        if all(spoke.address != address for spoke in self.spokes):
            self.spokes.append(Spoke(address, self._shelf, self._holds_places))
        for spoke in self.spokes:
            if spoke.address == address:
                spoke.hang_up()
                spoke.use(Channel(self._antenna, self._key, address, session, now))
        return True

    def tend(self, now: int, is_keeper: bool) -> None:
        """Let go of those who have left."""
        for spoke in self.spokes:
            if spoke.channel and is_keeper and now - spoke.channel.heard <= LOST_MS:
                spoke.channel.keep_alive(now)
            else:
                spoke.hang_up()
        if not (is_keeper and self._gathered_at):
            self._gathered_at = now + _GATHERING_MS
        wanted = sum(len(each.branch.claims) or bool(each.channel) for each in self.spokes)
        # Places that are held for those who left must not shut out one who is here.
        self._is_gathering = now < self._gathered_at or wanted >= MOST_UNITS
        if not self._holds_places():
            # By address, so that each has the same place from one evening to the next.
            present = [spoke for spoke in self.spokes if spoke.channel]
            self.spokes = sorted(present, key=lambda spoke: spoke.address)
            self._in_order = len(present)

    def _holds_places(self) -> bool:
        """While bids are made, and after a free bid, whose players are known by their places."""
        table = self._shelf.table
        if self._after_free_bid[0] != table.undoable:
            event = self._shelf.outline(table.undoable)
            self._after_free_bid = table.undoable, bool(event and event.kind in ("ranking", "sale"))
        return not self._is_gathering and (table.seats() > 0 or self._after_free_bid[1])
