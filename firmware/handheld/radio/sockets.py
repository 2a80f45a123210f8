"""The two cables of a handheld that has a radio. Pairing's messages go no further than here."""

from handheld.network import BEAT_MS, LOST_MS
from tablecore.protocol import frames

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from handheld.network.link import Link, Message
    from handheld.radio.channel import Channel

# By then a keeper has forgotten the way that this handheld came before, and its claim with it.
_HANDOVER_MS = LOST_MS + 2 * BEAT_MS


class Socket:
    def __init__(self, cable: "Link", on_pair: "Callable[[Message], None]") -> None:
        self._cable = cable
        self._on_pair = on_pair
        self.send, self.write, self.is_idle = cable.send, cable.write, cable.is_idle

    def receive(self) -> "Sequence[Message]":
        messages = self._cable.receive()
        for message in messages:
            if message[0] == "pair":
                self._on_pair(message)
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
