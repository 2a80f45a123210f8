"""Handing the key over, by link cable or from USB. Nothing is given or taken unless a person has
the pairing screen open, and USB is never given it at all.
"""

from binascii import hexlify, unhexlify

from handheld.network import BEAT_MS
from handheld.radio.key import SIZE, Key
from handheld.storage import PREFIX
from tablecore.checks import Refused
from tablecore.dice.source import Dice
from tablecore.protocol import codec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.drivers.flash import Flash
    from handheld.network.link import Link, Message
    from handheld.network.node import Node

FILE = PREFIX + "radio"
HIGHEST_RANK = 0xFFFF


def _key_from(text: str) -> "Key | None":
    try:
        secret = unhexlify(text)
    except ValueError:
        return None
    return Key(secret) if len(secret) == SIZE else None


def _text_of(key: Key) -> str:
    return hexlify(key.secret).decode()


class Membership:
    """What pairing leaves in flash. It has a file of its own, which no request on USB can read."""

    def __init__(self, flash: "Flash") -> None:
        self.key: Key | None = None
        self.rank = 0  # of two keepers, the higher comes first, as if on a cable
        self.is_on = True
        self._flash = flash
        line = flash.read(FILE, 0, 256)
        stored = codec.loads(codec.unguard(line) or b"")
        if isinstance(stored, list) and codec.has_shape(stored[:3], (str, int, bool)):
            self.key, self.rank, self.is_on = _key_from(stored[0]), stored[1], stored[2]
        self.is_damaged = bool(line) and not self.key

    def save(self, key: Key, rank: int, is_on: bool = True) -> None:
        rank = min(rank, HIGHEST_RANK)
        self._flash.replace(FILE, codec.guard(codec.dumps([_text_of(key), rank, is_on])))
        self.key, self.rank, self.is_on, self.is_damaged = key, rank, is_on, False

    def erase(self) -> None:
        self._flash.remove(FILE)
        self.key, self.rank, self.is_on, self.is_damaged = None, 0, True, False


class Pairing:
    def __init__(
        self,
        membership: Membership,
        node: "Node",
        above: "Link",
        below: "Link",
        urandom: "Callable[[int], bytes]",
    ) -> None:
        self.is_open = False
        self.is_done = False  # since it was opened, someone has proved to have the same key
        self.is_stuck = False  # the random source
        self._membership = membership
        self._node = node
        self._above, self._below = above, below
        self._urandom = urandom
        self._needs_key = False
        self._beat_at = 0

    def open(self) -> None:
        self.is_open, self.is_done, self.is_stuck = True, False, False

    def close(self) -> None:
        self.is_open = False

    def speak(self, now: int) -> None:
        """Just after the radio's poll, so that it is on if this is open."""
        if self._needs_key and self.is_open and not self._membership.key:
            self._make_key()
        self._needs_key = False
        if self.is_open and now >= self._beat_at:
            self._beat_at = now + BEAT_MS
            for cable in (self._above, self._below):
                cable.send(self._state("open"))

    def answer(self, request: "Message") -> "Message":
        """To the desktop, which gives "first" to the Host's handheld and "key" to the rest."""
        _, step, text = request
        if self.is_open and step in ("first", "key") and (key := _key_from(text)):
            self._take(key, int(step == "first"))
            return self._state("taken")
        return self._state("open" if self.is_open else "shut")

    def hear(self, message: "Message", cable: "Link") -> None:
        """A key goes to whoever has none. Of two keys, the earlier handheld's stands."""
        if not self.is_open:
            return
        _, step, text = message
        ours, is_below = self._membership.key, cable is self._below
        if step == "key" and not (ours and is_below) and (key := _key_from(text)):
            self._take(key, 0)
            cable.send(self._state("open"))
        elif step == "open" and ours and text == ours.name:
            self._finish()
        elif step == "open" and ours and (is_below or not text):
            cable.send(["pair", "key", _text_of(ours)])
        elif step == "open" and is_below and not text and not self._node.is_led():
            self._needs_key = True  # at the head of a chain alone, which is then the first

    def _make_key(self) -> None:
        """With dice of its own, which hold no old bytes. A stuck source repeats its first block."""
        try:
            secret = bytes([face - 1 for face in Dice(self._urandom).roll(2 * SIZE, 256)[SIZE:]])
        except Refused:
            self.is_stuck = True
        else:
            self._membership.save(Key(secret), int(self._node.role() == "keeper"))
        self._node.changed()

    def _take(self, key: Key, rank: int) -> None:
        ours = self._membership.key
        if not ours or ours.secret != key.secret:
            self._membership.save(key, rank)
            self._node.changed()
        self._finish()

    def _finish(self) -> None:
        membership = self._membership
        if membership.key and not membership.is_on:
            membership.save(membership.key, membership.rank)
        if not self.is_done:
            self.is_done = True
            self._node.changed()

    def _state(self, step: str) -> "Message":
        key = self._membership.key
        return ["pair", step, key.name if key else ""]
