"""The one measure of a table's size: the bytes of its sheets, on stage, off it and as templates.

Everything else that a table holds has a small bound of its own, so play is never refused for size.
A sheet measures the same wherever it is. docs/protocol.md works out the limits that follow.
"""

from tablecore import keys
from tablecore.characters.party import MOST_OFF_STAGE
from tablecore.checks import Refused
from tablecore.protocol import codec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tablecore.game import State

LARGEST = 20_000
_BESIDE_A_SHEET = 40  # its key and its counts


def of(state: "State") -> int:
    return sum(_of_entry(key, value) for key, value in state.items())


def check_growth(state: "State", changes: "list[list[Any]]") -> None:
    """Only growth is refused, so a table that is already larger plays on, and can be trimmed."""
    absent = len(keys.cast(state, keys.OFF_STAGE))
    leaving = sum(bool(now) - bool(was) for key, was, now in changes if key[0] == keys.OFF_STAGE)
    if leaving > 0 and absent > MOST_OFF_STAGE:
        raise Refused("There is room for %d off stage. Discard some first" % MOST_OFF_STAGE)
    growth = sum(_of_entry(key, now) - _of_entry(key, was) for key, was, now in changes)
    if growth > 0 and of(state) > LARGEST:
        raise Refused(
            "The table would be too large to save. Discard some off stage, or shorten some notes"
        )


def _of_entry(key: str, value: "Any") -> int:
    """As it is stored off stage, where its quotes are escaped, with its encounter."""
    if not value or not keys.holds_sheet(key):
        return 0
    if key[0] == keys.OFF_STAGE:
        data: bytes = codec.at_hand(value).encode()
        data = data[data.find(b",") : data.rfind(b",[")]
    else:
        data = b",null," + codec.dumps(value)
    return len(data) + data.count(b'"') + data.count(b"\\") + _BESIDE_A_SHEET
