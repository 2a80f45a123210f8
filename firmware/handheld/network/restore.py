"""Reads the table out of a `restore` command one entry at a time, as it would not fit whole."""

from tablecore.checks import Refused
from tablecore.journal.soundness import check_together
from tablecore.protocol import codec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from handheld.memory import Memory
    from handheld.storage.long_record import LongRecord
    from handheld.storage.spool import Spool
    from tablecore.game import State


def read_into(state: "State", spool: "Spool", memory: "Memory") -> None:
    """Its long texts stay in the spool. It is read twice, as it would not fit beside the checks."""
    command, stowed = spool.take_record(), spool.stowage().stowed
    with memory.borrowing():
        from tablecore.journal import restoring

        restoring.check_entries(_entries(command))
    for key, value in _entries(command):
        state[key] = stowed(key, value)
    check_together(state)


def _entries(command: "bytes | LongRecord") -> "Iterator[Any]":
    size, opening = len(command), command[:20]
    opening = opening[: opening.find(b"[", 1) + 1]
    is_plain = opening.replace(b" ", b"") == b'["restore",[' and command[size - 2 : size] == b"]]"
    if is_plain and not isinstance(command, bytes):
        is_whole = yield from command.rows(len(opening), 2)
    else:
        parsed = codec.loads(command[:size])
        if is_whole := codec.has_shape(parsed, (str, list)) and parsed[0] == "restore":
            yield from parsed[1]
    if not is_whole:
        raise Refused("A restore must be one list of entries")
