"""The other end of the radio: call for keepers, pick one of those who answer, and join it."""

import struct

from handheld.network import BEAT_MS, LOST_MS
from handheld.radio import CALL, JOIN, NONCE_SIZE
from handheld.radio.channel import Channel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.drivers.antenna import Antenna
    from handheld.network.node import Node
    from handheld.radio.key import Key
    from handheld.storage.journal import Journal

_LAYOUT = ">20sHBBB8s8s"
OFFER_SIZE = struct.calcsize(_LAYOUT)
_KEEPER_CALLS_MS = 1000
_DOUBT_MS = 700  # of silence, so that a keeper that has restarted is found before it is missed


def packed(session: bytes, rank: int, journal: "Journal", has_room: bool, is_cabled: bool) -> bytes:
    """An Offer, as a keeper sends it."""
    has_events, root = journal.table.count > 0, journal.as_parent()[3]
    names = journal.id.encode(), root.encode()
    return struct.pack(_LAYOUT, session, rank, has_events, has_room, is_cabled, *names)


class Offer:
    """A keeper's answer to a call: the session that it would accept, and what it keeps."""

    def __init__(self, address: bytes, body: bytes) -> None:
        session, rank, has_events, has_room, is_cabled, journal, root = struct.unpack(_LAYOUT, body)
        self.address = address
        self.session: bytes = session
        self.standing: tuple[int, int, bytes] = rank, has_events, address
        self.has_room = bool(has_room)
        self.is_cabled = bool(is_cabled)  # a cable comes to its IN, so it is not the first
        self._journal: bytes = journal
        self._root: bytes = root

    def keeps(self, journal: "Journal") -> bool:
        return self._journal == journal.id.encode()

    def appeal(self, journal: "Journal") -> "tuple[bool, bool, tuple[int, int, bytes]]":
        """To the holder of a copy: its own keeper, then a relative's, and then the first."""
        return self.keeps(journal), self._root == journal.as_parent()[3].encode(), self.standing


class Seeker:
    def __init__(
        self, antenna: "Antenna", key: "Key", node: "Node", urandom: "Callable[[int], bytes]"
    ) -> None:
        self.channel: Channel | None = None
        self.joined: Offer | None = None  # what the channel began with
        self.is_turned_away = False  # the keeper that it would join has no room
        self._antenna = antenna
        self._key = key
        self._node = node
        self._urandom = urandom
        self._call = b""
        self._call_at = self._refused_at = 0
        self._best: Offer | None = None  # of the answers to the latest call

    def hang_up(self) -> None:
        if self.channel:
            self.channel.close()
        self.channel = self.joined = self._best = None
        self.is_turned_away = False

    def hear(self, offer: Offer, standing: "tuple[int, int, bytes]") -> None:
        """An offer must quote the latest call, so an old one is never taken."""
        if offer.session[:NONCE_SIZE] != self._call or not self._suits(offer, standing):
            return
        journal = self._node.shelf.journal
        if not self._best or offer.appeal(journal) > self._best.appeal(journal):
            self._best = offer
        if offer.keeps(journal) and offer.has_room:
            self._call_at = 0  # no better one can come

    def tend(self, now: int, may_join: "Callable[[bytes], bool]") -> None:
        channel = self.channel
        if channel and now - channel.heard > LOST_MS:
            self.hang_up()
        elif channel and channel.taken:
            channel.keep_alive(now)
        elif channel:
            self._announce(JOIN + channel.session)
        if now - self._refused_at > 2 * LOST_MS:
            self.is_turned_away = False
        if now >= self._call_at:
            self._choose(now, may_join)

    def is_due(self, now: int) -> bool:
        return bool(self._best) and now >= self._call_at

    def _suits(self, offer: Offer, standing: "tuple[int, int, bytes]") -> bool:
        if self._node.role() == "keeper":
            return offer.standing > standing and not offer.is_cabled
        return offer.standing[:2] != (0, 0)  # which is a newcomer that has not found anyone yet

    def _choose(self, now: int, may_join: "Callable[[bytes], bool]") -> None:
        best, self._best, self._call = self._best, None, b""
        channel, journal = self.channel, self._node.shelf.journal
        is_in_doubt = not channel or now - channel.heard > _DOUBT_MS
        is_keeper = self._node.role() == "keeper"
        self._call_at = now + (_KEEPER_CALLS_MS if is_keeper and journal.table.count else BEAT_MS)
        if best and may_join(best.address) and self._is_worth_moving(best, is_in_doubt):
            self.is_turned_away, self._refused_at = not best.has_room, now
            if best.has_room:
                self._join(best, now)
        elif is_in_doubt or not self._node.is_led():
            self._call = self._urandom(NONCE_SIZE)
            self._announce(CALL + self._call)

    def _is_worth_moving(self, best: Offer, is_in_doubt: bool) -> bool:
        joined, journal = self.joined, self._node.shelf.journal
        if not joined or joined.address == best.address:
            return is_in_doubt
        return not self._node.is_led() and best.appeal(journal) > joined.appeal(journal)

    def _join(self, offer: Offer, now: int) -> None:
        self.hang_up()
        self.channel = Channel(self._antenna, self._key, offer.address, offer.session, now)
        self.joined = offer
        self._announce(JOIN + offer.session)

    def _announce(self, body: bytes) -> None:
        self._antenna.broadcast(self._key.tagged(body, self._antenna.address))
