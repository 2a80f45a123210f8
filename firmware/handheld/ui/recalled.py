"""What screens recall between visits, until power-off. Any screen may change it.

It holds plain data, as an object with methods would keep its module in the heap.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeVar

    from tablecore.protocol.sender import Sender

    T = TypeVar("T")

_MOST_SEATS = 8


class Recalled:
    toast = ""  # what home says next
    is_busy = False  # dialling a bid or spelling a note, which no request may interrupt
    doubt: "Sender | None" = None  # of a command whose answer was lost with the link
    is_doubt_awaited = False  # by a screen that holds work
    refusal: "str | None" = None  # of that command, once it is known

    round: "tuple[str, list[int], list[int]] | None" = None  # token, borrowed seats, last sealed
    players = 0  # of the last free bid

    counter = -1  # the slot last changed here

    any_dice: "tuple[list[list[int]], int, int, int | None] | None" = None
    tumbled = unveiled = ""  # the tag of the last roll that did

    def __init__(self) -> None:
        # The token that each seat sealed under, until the stage moves on. Unknown at power-on.
        self.seals = dict.fromkeys(range(_MOST_SEATS), "")
        self.rolls: dict[str, list[tuple[str, int | None]]] = {}  # recent ones, by game
        self._others: dict[str, Any] = {}

    def of(self, kind: "type[T]") -> "T":
        """The one object of a game's own class of fields. It outlasts that class's module."""
        held: T = self._others.get(kind.__name__) or self._others.setdefault(kind.__name__, kind())
        return held
