"""The radio as the session and the screens see it, and the links that it gives the node."""

from handheld.network import BEAT_MS, LOST_BELOW, LOST_MS
from handheld.network.downstream import Downstream
from handheld.radio import CALL, DATA, JOIN, NONCE_SIZE, OFFER
from handheld.radio.hub import Hub
from handheld.radio.pairing import Membership, Pairing
from handheld.radio.seeker import OFFER_SIZE, Offer, Seeker, packed
from tablecore.protocol import frames

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from handheld.drivers.antenna import Antenna
    from handheld.hardware import Hardware
    from handheld.network.link import Link, Message
    from handheld.network.node import Node
    from handheld.radio.channel import Channel
    from handheld.radio.key import Key

# By then a keeper has forgotten the way that this handheld came before, and its claim with it.
_HANDOVER_MS = LOST_MS + 2 * BEAT_MS
_TEND_MS = 100
_MOST_PACKETS = 24  # in one pass, so that a flood cannot keep the keys from being read
_REDRAW_US = 40_000  # longer than any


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
    """On the air with one key and one rank. A change of either makes a new one.

    It sorts what the antenna hears, and keeps the node's links up to date.
    """

    def __init__(
        self,
        antenna: "Antenna",
        key: "Key",
        rank: int,
        node: "Node",
        uplink: Uplink,
        cable: Downstream,
        urandom: "Callable[[int], bytes]",
    ) -> None:
        antenna.use_master_key(key.for_cipher())
        self.key = key
        self.rank = rank
        self.hub = Hub(antenna, key, node.shelf, cable, urandom(NONCE_SIZE))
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
        if not (taken := self._antenna.take()):
            return
        sender, packet, strength = taken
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


class Radio:
    def __init__(self, hardware: "Hardware", antenna: "Antenna", node: "Node") -> None:
        above, below = hardware.link_in, hardware.links_out[0]
        self.membership = Membership(hardware.flash)
        self.pairing = Pairing(self.membership, node, above, below, hardware.urandom)
        self.is_weak = self.is_turned_away = False
        self._antenna = antenna
        self._node = node
        self._urandom = hardware.urandom
        self._usb = hardware.usb
        self._station: Station | None = None
        self._uplink = Uplink(Socket(above, self.pairing.hear), node.clock.now)
        self._cable = Downstream(Socket(below, self.pairing.hear), node.shelf)
        self._branches = [self._cable]
        self._linked: list[tuple[bytes, bool]] = []
        self._units = 0
        node.relink(self._uplink, self._branches)
        antenna.switch_off()

    def poll(self) -> None:
        """At the start of each pass, before the node's own."""
        membership, station, now = self.membership, self._station, self._node.clock.now()
        self._antenna.mark_time()
        key = membership.key if membership.is_on else None
        # The chip's random numbers are only sure to be true while Wi-Fi is on.
        is_wanted = key is not None or self.pairing.is_open
        is_stale = (station.key is not key or station.rank != membership.rank) if station else key
        if is_stale or is_wanted != self._antenna.is_on or self._antenna.is_stuck():
            self._start_afresh(is_wanted)
        elif station and station.poll(now):
            self._take_stock()
        self.pairing.speak(now)

    def answer(self, requests: "Sequence[Message]") -> None:
        for request in requests:
            if request[0] == "pair":
                self._usb.send(self.pairing.answer(request))

    def report(self) -> dict[str, object]:
        """For `doctor`. The group's name tells nothing of its key."""
        paired = self.membership
        group = paired.key.name if paired.key else ""
        return {"group": group, "is_on": paired.is_on, "is_damaged": paired.is_damaged}

    def after_redraw(self) -> None:
        """A redraw takes longer for some digits than for others, and delays the next packet.

        So while bids are made, each takes the same time. A countdown has no secret left to keep.
        """
        node = self._node
        if self._station and node.shelf.table.seats() and node.clock.now() >= node.cue.at:
            self._antenna.keep_time(_REDRAW_US)

    def is_on(self) -> bool:
        return self._station is not None

    def signals(self) -> dict[int, bool]:
        """Whether it is weak, for the place of each handheld that this one hears by radio."""
        station, signals = self._station, {}
        if station:
            place = self._node.place() + 1
            channels: dict[Downstream, Channel | None]
            channels = {spoke.branch: spoke.channel for spoke in station.hub.spokes}
            for branch in self._branches:
                if (channel := channels.get(branch)) and branch.claims:
                    signals[place] = channel.is_weak
                place += len(branch.claims)
            if station.seeker.channel and self._node.is_led():
                signals[0] = station.seeker.channel.is_weak
        return signals

    def rank_above(self) -> "int | None":
        """Of the keeper that this one has joined, while each keeps a table of its own."""
        joined = self._station.seeker.joined if self._station else None
        return joined.standing[0] if joined and self._node.role() == "keeper" else None

    def _start_afresh(self, is_wanted: bool) -> None:
        antenna, membership = self._antenna, self.membership
        self._station = None
        self._uplink.use(None)
        if is_wanted:
            antenna.switch_on()
        else:
            antenna.switch_off()
        if membership.key and membership.is_on:
            key, rank = membership.key, membership.rank
            self._station = Station(
                antenna, key, rank, self._node, self._uplink, self._cable, self._urandom
            )
        self._take_stock()

    def _take_stock(self) -> None:
        station, node = self._station, self._node
        branches = station.hub.branches() if station else [self._cable]
        if branches != self._branches:
            self._branches = branches
            node.relink(self._uplink, branches)
        units, self._units = self._units, len(node.claims())
        if self._units > units and self._cable.trouble == LOST_BELOW:
            self._cable.accept_loss()  # whoever was unplugged has come back by radio
            node.changed()
        linked = [(each.address, each.is_weak) for each in station.channels()] if station else []
        is_turned_away = bool(station and station.seeker.is_turned_away)
        if (linked, is_turned_away) != (self._linked, self.is_turned_away):
            self._linked, self.is_turned_away = linked, is_turned_away
            self.is_weak = any(is_weak for _, is_weak in linked)
            node.changed()
