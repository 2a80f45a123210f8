"""What each kind of event of a free bid or an auction records, in stored order."""

from tablecore.record import Record, at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Lot(Record):
    """A free bid with terms. The table holds it as "lot" while it is bid for."""

    who: list[int] = at(0)  # a character for each player, or none if they go by number
    players: int = at(1)
    bidding: list[int] = at(2)  # the players, from 0, who have a seat: after a tie, only the tied
    purse: "int | None" = at(3)  # a counter's slot
    payer: str = at(4)
    floor: int = at(5)  # the tied bid, which a seat's bid raises


class Sale(Record):
    """Each list but `lot` has an entry for each seat."""

    who: list[int] = at(0)
    bids: list[int] = at(1)
    ranks: list[int] = at(2)
    paid: list[int] = at(3)
    purse: "str | None" = at(4)  # the counter's name
    lot: "list[Any]" = at(5)


class FreeBid(Record):
    players: int = at(0)


class Ranking(Record):
    bids: list[int] = at(0)
    ranks: list[int] = at(1)


Auction = Rebid = Lot
