"""What belongs to this handheld and not to the table."""

from handheld.storage import PREFIX
from tablecore.protocol import codec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.drivers.flash import Flash

_FILE = PREFIX + "settings"
_DEFAULTS: "dict[str, Any]" = {
    "brightness": 3,  # 1 to 5
    "dial_from_zero": False,
    "loose": False,
    "in_private": False,  # the Host's plain rolls
    "just_dice": "",  # the table that has no party, and wants none
    "rolls": [],  # saved for a table that has no character to keep them
    "journal": "",  # the table in play
    "claim": 0,  # the character that this handheld bids for on a chain
    "seized": [],  # for each Host's seat taken unasked: [first ancestor, Host, journal, claim]
    "kept": {},  # for each journal, how many events a desktop has archived
}


class Settings:
    def __init__(self, flash: "Flash") -> None:
        self._flash = flash
        line = flash.read(_FILE)
        stored = codec.loads(codec.unguard(line) or b"")
        self.damaged = bool(line) and not isinstance(stored, dict)
        self._values: dict[str, Any] = stored if isinstance(stored, dict) else {}

    def __getitem__(self, name: str) -> "Any":
        return self._values.get(name, _DEFAULTS[name])

    def save(self, **changes: object) -> None:
        if any(self[name] != changes[name] for name in changes):
            values = dict(self._values)
            values.update(changes)
            self._flash.replace(_FILE, codec.guard(codec.dumps(values)))
            self._values = values
