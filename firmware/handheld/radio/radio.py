"""The radio as the session and the screens see it."""

from handheld.network import LOST_BELOW
from handheld.network.downstream import Downstream
from handheld.radio.pairing import Membership, Pairing
from handheld.radio.station import Socket, Station, Uplink

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from handheld.drivers.antenna import Antenna
    from handheld.network.link import Message
    from handheld.network.node import Node
    from handheld.radio.channel import Channel
    from handheld.wiring import Hardware

_REDRAW_US = 40_000  # longer than any


class Radio:
    def __init__(self, hardware: "Hardware", antenna: "Antenna", node: "Node") -> None:
        above, below = hardware.link_in, hardware.links_out[0]
        self.membership = Membership(hardware.flash)
        self.pairing = Pairing(self.membership, node, above, below)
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
        if is_stale or is_wanted != self._antenna.is_on:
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
            self._station = Station(
                antenna, membership.key, membership.rank, self._node, self._uplink, self._urandom
            )
        self._take_stock()

    def _take_stock(self) -> None:
        station, node = self._station, self._node
        branches = station.hub.branches(self._cable) if station else [self._cable]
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
