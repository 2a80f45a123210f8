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

_OPENING = b'["restore",['  # of a long one, which must have no spaces between its entries


def state_in(spool: "Spool", memory: "Memory") -> "State":
    """Its long texts stay in the spool. It is read twice, as it would not fit beside the checks."""
    command, stowed = spool.take_record(), spool.stowage().stowed
    with memory.borrowing():
        from tablecore.journal import restoring

        restoring.check_entries(_entries(command))
    state = {key: stowed(key, value) for key, value in _entries(command)}
    check_together(state)
    return state


def _entries(command: "bytes | LongRecord") -> "Iterator[Any]":
    if isinstance(command, bytes):
        parsed = codec.loads(command)
        if is_whole := codec.has_shape(parsed, (str, list)):
            yield from parsed[1]
    else:
        is_whole = command[: len(_OPENING)] == _OPENING and (
            yield from command.rows(len(_OPENING), 2)
        )
    if not is_whole:
        raise Refused("A restore must be one list of entries")
