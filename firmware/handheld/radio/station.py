"""One handheld's radio: it sorts what the antenna hears, and keeps the node's links up to date."""

from handheld.network import BEAT_MS, LOST_MS
from handheld.radio import CALL, DATA, JOIN, NONCE_SIZE, OFFER
from handheld.radio.hub import Hub
from handheld.radio.seeker import OFFER_SIZE, Offer, Seeker, packed
from tablecore.protocol import frames

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from handheld.drivers.antenna import Antenna
    from handheld.network.link import Link, Message
    from handheld.network.node import Node
    from handheld.radio.channel import Channel
    from handheld.radio.key import Key


# By then a keeper has forgotten the way that this handheld came before, and its claim with it.
_HANDOVER_MS = LOST_MS + 2 * BEAT_MS
_TEND_MS = 100
_MOST_PACKETS = 24  # in one pass, so that a flood cannot keep the keys from being read


class Socket:
    """A cable of a handheld that has a radio. Pairing's messages go no further than here."""

    def __init__(self, cable: "Link", on_pair: "Callable[[Message, Link], None]") -> None:
        self._cable = cable
        self._on_pair = on_pair
        self.send, self.write, self.is_idle = cable.send, cable.write, cable.is_idle

    def receive(self) -> "Sequence[Message]":
        messages = self._cable.receive()
        for message in messages:
            if message[0] == "pair":
                self._on_pair(message, self._cable)
        return messages


class Uplink:
    """The node's one link toward the keeper: the cable at IN if that speaks, or else the radio."""

    def __init__(self, cable: Socket, now: "Callable[[], int]") -> None:
        self._cable = cable
        self._now = now
        self._channel: Channel | None = None
        self._cabled_until = now() + BEAT_MS + BEAT_MS // 5  # a cable has the first word
        self._deaf_until = 0

    def is_cabled(self, now: int) -> bool:
        return now < self._cabled_until

    def use(self, channel: "Channel | None") -> None:
        self._channel = channel

    def receive(self) -> "Sequence[Message]":
        if messages := self._cable.receive():
            now = self._now()
            self._cabled_until = now + _HANDOVER_MS
            if self._channel:
                self._channel, self._deaf_until = None, now + _HANDOVER_MS
            return messages if now >= self._deaf_until else ()
        return self._channel.receive() if self._channel else ()

    def send(self, message: "Message") -> None:
        self.write(frames.encode(message))

    def write(self, frame: bytes) -> int:
        if self._channel:
            return self._channel.write(frame)
        return self._cable.write(frame) if self._now() >= self._deaf_until else 0

    def is_idle(self) -> bool:
        return (self._channel or self._cable).is_idle()


class Station:
    """On the air with one key and one rank. A change of either makes a new one."""

    def __init__(
        self,
        antenna: "Antenna",
        key: "Key",
        rank: int,
        node: "Node",
        uplink: Uplink,
        urandom: "Callable[[int], bytes]",
    ) -> None:
        antenna.use_master_key(key.for_cipher())
        self.key = key
        self.rank = rank
        self.hub = Hub(antenna, key, node.shelf, urandom(NONCE_SIZE))
        self.seeker = Seeker(antenna, key, node, urandom)
        self._antenna = antenna
        self._node = node
        self._uplink = uplink
        self._tend_at = 0

    def poll(self, now: int) -> bool:
        """Whether the links may have changed."""
        for _ in range(_MOST_PACKETS):
            if not self._antenna.has_packet():
                break
            self._sort(now)
        if now < self._tend_at and not self.seeker.is_due(now):
            return False
        self._tend_at = now + _TEND_MS
        self.hub.tend(now, self._node.role() == "keeper")
        if self._uplink.is_cabled(now):
            self.seeker.hang_up()
        else:
            self.seeker.tend(now, self.hub.can_spare_a_peer)
        self._uplink.use(self.seeker.channel)
        return True

    def channels(self) -> "list[Channel]":
        """Those that have been heard from."""
        channels = [self.seeker.channel] + [spoke.channel for spoke in self.hub.spokes]
        return [channel for channel in channels if channel and channel.taken]

    def _sort(self, now: int) -> None:
        sender, packet, strength = self._antenna.take()
        above = self.seeker.channel
        above = above if above and above.address == sender else None
        if packet[:1] == DATA:
            if channel := above or self.hub.channel_to(sender):
                channel.hear(packet, strength, now)
            return
        body = self.key.opened(packet, sender) if sender != self._antenna.address else b""
        kind, body = body[:1], body[1:]
        if kind == OFFER and len(body) == OFFER_SIZE and not self.hub.channel_to(sender):
            has_events = int(self._node.shelf.table.count > 0)
            standing = self.rank, has_events, self._antenna.address
            self.seeker.hear(Offer(sender, body), standing)
        elif kind in (CALL, JOIN) and not above and self._node.role() == "keeper":
            self._welcome(kind, sender, body, now)

    def _welcome(self, kind: bytes, sender: bytes, body: bytes, now: int) -> None:
        has_room = self.hub.has_room(sender, int(self.seeker.channel is not None))
        if kind == JOIN and has_room and self.hub.admit(sender, body, now):
            self._tend_at = 0
        elif kind == CALL and len(body) == NONCE_SIZE:
            session, journal = self.hub.session_for(body), self._node.shelf.journal
            body = packed(session, self.rank, journal, has_room, self._uplink.is_cabled(now))
            self._antenna.broadcast(self.key.tagged(OFFER + body, self._antenna.address))
