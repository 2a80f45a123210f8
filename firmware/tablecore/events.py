"""An event, and the record that stores it: one line of JSON behind a CRC."""

from tablecore import keys
from tablecore.kinds import Checkpoint, facts_of
from tablecore.protocol import codec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any, Protocol, TypeAlias

    class Long(Protocol):
        """A record that a handheld never holds in one run of bytes."""

        def __len__(self) -> int: ...

        def __getitem__(self, span: slice) -> bytes: ...

        def pieces(self) -> Iterator[bytes]: ...

        def number(self) -> int: ...

        def changes(self) -> Iterator[list[Any]]: ...

    Stored: TypeAlias = bytes | Long


LONGEST_RECORD = 66_000  # for writing and for reading: the largest table as it was, and as it is
LONGEST_HELD = 8000
_STRIDE = 512
_BEFORE_CHANGES = b'],[["'
_FEW_CHANGES = 8
_NUMBER_AT = len("00000000 [")
_SHAPE = (int, str, str, int, list, list)


class Event:
    """What happened (`values`, named by `facts`) and what that did to the table (`changes`)."""

    def __init__(
        self,
        number: int,
        kind: str,
        tag: str,
        prior: int,
        values: "list[Any]",
        changes: "list[list[Any]]",
    ) -> None:
        self.number = number
        self.kind = kind
        self.tag = tag  # sender.boot.counter of the command that caused it
        self.prior = prior  # the next event back that undo can reach, or 0
        self.values = values
        self.changes = changes  # [key, was, now]; None stands for no value

    def facts(self) -> "dict[str, Any]":
        return dict(zip(facts_of(self.kind).names(), self.values))

    def record(self) -> bytes:
        if len(self.changes) <= _FEW_CHANGES:
            return codec.guard(codec.dumps(self._head() + [list(self.changes)]))
        return codec.guard_pieces(list(self.pieces()))

    def with_changes(self, changes: "Any") -> "Event":
        return Event(self.number, self.kind, self.tag, self.prior, self.values, changes)

    def forget_changes(self) -> None:
        if isinstance(self.changes, list):  # in place, whatever else points to it
            self.changes.clear()
        self.changes = []

    def size(self) -> int:
        """Of its record."""
        return _NUMBER_AT - 1 + sum(map(len, self.pieces()))

    def pieces(self) -> "Iterator[bytes]":
        """Its JSON bit by bit. The heap may have room for one long run of bytes, but not two."""
        yield codec.dumps(self._head())[:-1] + b",["
        for index, change in enumerate(self.changes):
            comma = b"," if index else b""
            if keys.holds_sheet(change[0]):  # which may find no gap for more than one copy
                yield comma + codec.dumps(change[:1])[:-1]
                for value in change[1:]:
                    yield b","
                    yield value.dumped() if callable(value) else codec.dumps(value)
                yield b"]"
            else:
                yield comma + codec.dumps(change)
        yield b"]]"

    def _head(self) -> "list[Any]":
        return [self.number, self.kind, self.tag, self.prior, self.values]


def decode(record: "Stored") -> "Event | None":
    """None if the record is damaged."""
    is_sound = codec.is_sound(record) if isinstance(record, bytes) else record.number()
    return parse(record) if is_sound else None


def parse(record: "Stored", once: bool = False) -> "Event | None":
    """As decode, for a record whose checksum is known to be right.

    If its changes will be gone through only `once`, a long record's are never all in the heap.
    """
    if not isinstance(record, bytes):
        head = parse(_without_changes(record))
        return head and head.with_changes(record.changes() if once else list(record.changes()))
    fields = codec.loads(memoryview(record)[_NUMBER_AT - 1 :])
    if not codec.has_shape(fields, _SHAPE):
        return None
    for change in fields[5]:
        if type(change) is not list or len(change) != 3 or type(change[0]) is not str:
            return None
    if fields[1] == "checkpoint" and not codec.has_shape(fields[4][:3], (str, list, list)):
        return None
    return Event(*fields)


def outline(record: "Stored") -> "Stored":
    """A sound record, without its changes if they are too many to hold in play."""
    return record if len(record) <= LONGEST_HELD else _without_changes(record)


def end_of_facts(record: "Stored") -> int:
    """Where the bracket that closes them is."""
    for at in range(0, len(record), _STRIDE):
        found = record[at : at + _STRIDE + len(_BEFORE_CHANGES)].find(_BEFORE_CHANGES)
        if found >= 0:
            return at + found
    return len(record) - len(b"],[]]")


def _without_changes(record: "Stored") -> bytes:
    return codec.guard(record[_NUMBER_AT - 1 : end_of_facts(record)] + b"],[]]")


def mark_of(record: "Stored") -> bytes:
    """Its checksum and number, which tell it from any other record. The rest may be missing."""
    head = _head_of(record)
    return head[: head.find(b",")]


def number_of(record: "Stored") -> int:
    """A sound record's number, without the cost of decoding it. 0 if it is damaged."""
    if not isinstance(record, bytes):
        return record.number()
    digits = record[_NUMBER_AT : record.find(b",")] if codec.is_sound(record) else b""
    return int(digits) if digits.isdigit() else 0


class _Entries:
    """A whole table as changes, which are made one at a time."""

    def __init__(self, state: "dict[str, Any]") -> None:
        self._state = state

    def __len__(self) -> int:
        return len(self._state)

    def __iter__(self) -> "Iterator[list[Any]]":
        for key in sorted(self._state):
            yield [key, None, self._state[key]]


def snapshot(number: int, prior: int, header: Checkpoint, state: "dict[str, Any]") -> Event:
    changes: Any = _Entries(state)
    return Event(number, "checkpoint", "", prior, header.stored(), changes)


def damaged(number: int) -> Event:
    """Stands in for a record that cannot be read, so that the numbering holds."""
    return Event(number, "damaged", "", 0, [], [])


def is_checkpoint(record: "Stored") -> bool:
    head = _head_of(record)
    return head.startswith(b',"checkpoint"', head.find(b","))


def _head_of(record: "Stored") -> bytes:
    return record if isinstance(record, bytes) else record[:40]
