"""What pairing leaves in flash. It has a file of its own, which no request on USB can read."""

from binascii import hexlify, unhexlify

from handheld.radio.key import SIZE, Key
from handheld.storage import PREFIX
from tablecore.protocol import codec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drivers.flash import Flash

FILE = PREFIX + "radio"
HIGHEST_RANK = 0xFFFF


def key_from(text: str) -> "Key | None":
    try:
        secret = unhexlify(text)
    except ValueError:
        return None
    return Key(secret) if len(secret) == SIZE else None


def text_of(key: Key) -> str:
    return hexlify(key.secret).decode()


class Membership:
    def __init__(self, flash: "Flash") -> None:
        self.key: Key | None = None
        self.rank = 0  # of two keepers, the higher comes first, as if on a cable
        self.is_on = True
        self._flash = flash
        line = flash.read(FILE, 0, 256)
        stored = codec.loads(codec.unguard(line) or b"")
        if isinstance(stored, list) and codec.has_shape(stored[:3], (str, int, bool)):
            self.key, self.rank, self.is_on = key_from(stored[0]), stored[1], stored[2]
        self.is_damaged = bool(line) and not self.key

    def save(self, key: Key, rank: int, is_on: bool = True) -> None:
        rank = min(rank, HIGHEST_RANK)
        self._flash.replace(FILE, codec.guard(codec.dumps([text_of(key), rank, is_on])))
        self.key, self.rank, self.is_on, self.is_damaged = key, rank, is_on, False

    def erase(self) -> None:
        self._flash.remove(FILE)
        self.key, self.rank, self.is_on, self.is_damaged = None, 0, True, False
