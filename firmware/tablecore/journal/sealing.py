"""A round of sealed bids. They live here, in RAM, until one event reveals them all."""

from tablecore import kinds
from tablecore.checks import Refused, items, whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from tablecore.dice.source import Dice
    from tablecore.table import Table

    class Bidding(Protocol):
        """What the `commands` module of a reveal has besides."""

        def limits(self, table: Table, seat: int) -> list[int]:
            """The most that each number of this seat's bid may be."""

        def bidders(self, table: Table) -> list[int]:
            """Each seat's character, or none if the seats are players by number."""

        def automatic_bid(self, table: Table, seat: int, dice: Dice) -> list[int] | None:
            """None for a seat that a person bids for."""


TOP_FREE_BID = 99
PADDING = 100  # added to a bid in transit, so that no frame's length betrays it


def limits(table: "Table", seat: int) -> list[int]:
    return _bidding(table).limits(table, seat)


def bidders(table: "Table") -> list[int]:
    return _bidding(table).bidders(table)


def _bidding(table: "Table") -> "Bidding":
    stage = table.waiting_for()
    if not stage or not stage.reveal:
        raise Refused("That round is over")
    bidding: Bidding = kinds.home("commands", stage.reveal)
    return bidding


class Round:
    def __init__(self, token: str, table: "Table", dice: "Dice") -> None:
        self.token = token  # a seal must quote it, so a late one cannot land in the next round
        self.is_over = False
        self._table = table
        self._bids: dict[int, list[int]] = {}
        self._senders: dict[int, str] = {}
        self.automatic: list[int] = []
        # Automatic bids are sealed first, when there is no other bid that they could depend on.
        for seat in range(table.seats()):
            self._seal_if_automatic(seat, dice)

    def sealed(self) -> list[int]:
        return sorted(self._bids)

    def is_complete(self) -> bool:
        return 0 < len(self._bids) == self._table.seats()

    def seal(self, sender: str, seat: object, padded: object) -> None:
        seat = whole(seat, 0, self._table.seats() - 1, "The seat")
        if seat in self._bids:
            raise Refused("That bid is already sealed")
        most = limits(self._table, seat)
        bid = []
        for points, limit in zip(items(padded, len(most), len(most), "A bid"), most):
            if type(points) is not int or not 0 <= points - PADDING <= limit:
                raise Refused("That bid is more than the rules allow")
            bid.append(points - PADDING)
        self._bids[seat], self._senders[seat] = bid, sender

    def withdraw(self, sender: str, seat: object) -> None:
        if type(seat) is not int or self._senders.get(seat) != sender:
            raise Refused("Only the handheld that sealed a bid can withdraw it")
        del self._bids[seat], self._senders[seat]

    def bids(self) -> list[list[int]]:
        if not self.is_complete():
            raise Refused("Not every bid is sealed yet")
        return [self._bids[seat] for seat in self.sealed()]

    def end(self) -> None:
        self.forget()
        self.is_over = True

    def forget(self) -> None:
        for bid in self._bids.values():
            bid[:] = [0] * len(bid)
        self._bids, self._senders = {}, {}

    def _seal_if_automatic(self, seat: int, dice: "Dice") -> None:
        try:
            bid = _bidding(self._table).automatic_bid(self._table, seat, dice)
        except Refused:
            return  # the random source is stuck: the seat stays open for the Host to dial
        if bid:
            self._bids[seat] = bid
            self.automatic.append(seat)
