"""One session with one handheld: frames that are encrypted, tagged, and taken at most once."""

import struct

from handheld.network import BEAT_MS
from handheld.radio import DATA
from tablecore.protocol import frames

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from handheld.drivers.antenna import Antenna
    from handheld.network.link import Message
    from handheld.radio.key import Key

_HEADER = 5
_WEAK_BELOW, _FAIR_ABOVE = -82, -76  # in dBm; apart, so that the screen does not flicker


class Channel:
    def __init__(
        self, antenna: "Antenna", key: "Key", address: bytes, session: bytes, now: int
    ) -> None:
        self.address = address
        self.session = session
        self.heard = now
        self.taken = 0  # the number of the latest packet
        self.is_weak = False
        self._antenna = antenna
        self._key = key
        self._strength = 0
        self._sent = self._sent_by_last_beat = 0
        self._beat_at = now
        self._inbox: list[Message] = []
        antenna.befriend(address, key.for_cipher(session))

    def close(self) -> None:
        self._antenna.forget(self.address)

    def hear(self, packet: bytes, strength: int, now: int) -> None:
        """One that a later packet has overtaken is as good as lost, and so is any replay."""
        body = self._key.opened(packet, self.address + self.session)
        number = struct.unpack(">I", body[1:_HEADER])[0] if len(body) >= _HEADER else 0
        if number > self.taken:
            self._strength = (3 * self._strength + strength) // 4 if self.taken else strength
            self.is_weak = self._strength < (_FAIR_ABOVE if self.is_weak else _WEAK_BELOW)
            self.taken, self.heard = number, now
            self._inbox += frames.Reader().feed(body[_HEADER:])

    def keep_alive(self, now: int) -> None:
        """A node may have nothing to say, as when the other has different firmware."""
        if now >= self._beat_at:
            if self._sent == self._sent_by_last_beat:
                self.write(b"")
            self._sent_by_last_beat, self._beat_at = self._sent, now + 2 * BEAT_MS

    def receive(self) -> "Sequence[Message]":
        if not self._inbox:
            return ()
        messages, self._inbox = self._inbox, []
        return messages

    def write(self, frame: bytes) -> int:
        self._sent += 1
        body = DATA + struct.pack(">I", self._sent) + frame
        packet = self._key.tagged(body, self._antenna.address + self.session)
        return self._antenna.send(self.address, packet)

    def is_idle(self) -> bool:
        return not self._antenna.pending()
