"""Reads the table out of a `restore` command one entry at a time, as it would not fit whole."""

from tablecore.checks import Refused
from tablecore.journal.soundness import check_together
from tablecore.protocol import codec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from handheld.memory import Memory
    from handheld.storage.spool import Spool
    from tablecore.events import Stored
    from tablecore.game import State

_OF_AN_ENTRY = 3  # brackets deep: ["restore", [[key, value], ...]]
_QUOTE, _BACKSLASH, _OPENING, _CLOSING = 34, 92, 91, 93


def state_in(spool: "Spool", memory: "Memory") -> "State":
    """Its long texts stay in the spool. It is read twice, as it would not fit beside the checks."""
    command, stowed = spool.take_record(), spool.stowage().stowed
    with memory.borrowing():
        from tablecore.journal import restoring

        restoring.check_entries(_entries(command))
    state = {key: stowed(key, value) for key, value in _entries(command)}
    check_together(state)
    return state


def _entries(command: "Stored") -> "Iterator[Any]":
    outside, entry, count = bytearray(), bytearray(), 0
    depth, is_text, is_escaped = 0, False, False
    for piece in [command] if isinstance(command, bytes) else command.pieces():
        for byte in piece:
            if is_text:
                is_text = is_escaped or byte != _QUOTE
                is_escaped = not is_escaped and byte == _BACKSLASH
            else:
                is_text, depth = byte == _QUOTE, depth + (byte == _OPENING)
            (entry if depth >= _OF_AN_ENTRY else outside).append(byte)
            if byte == _CLOSING and not is_text:
                depth -= 1
                if depth == _OF_AN_ENTRY - 1:
                    yield codec.loads(bytes(entry))
                    entry, count = bytearray(), count + 1
                    outside.extend(b"0")
    if codec.loads(bytes(outside)) != ["restore", [0] * count]:
        raise Refused("A restore must be one list of entries")
