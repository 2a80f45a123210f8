"""The seats of a BITS table, and whose turn it is in a trial.

Only the first seat and the direction are stored. The order is read from who sits where now, so
anyone may join, move or retire in the middle of a trial.
"""

from tablecore import keys, offstage
from tablecore.bits.game import AWAY, GM, LAST_SEAT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.table import Table


def seating(table: "Table") -> dict[int, list[int]]:
    """Who is at each seat in use. Until seated, one of the party has the lowest free one."""
    cast, away = table.cast(), table.state.get(keys.PLACES, [])
    if len(cast) + len(away) <= LAST_SEAT:  # so there are seats enough to keep theirs empty
        cast = sorted(cast + away)
    given = [table.state.get(keys.named("seat", who)) for who in cast]
    free = [seat for seat in range(1, LAST_SEAT + 1) if seat not in given]
    seats: dict[int, list[int]] = {GM: []}
    for who, seat in zip(cast, given):
        if seat is None:
            character = (
                offstage.find(table, who).character(who, table)
                if who in away
                else table.character(who)
            )
            seat = free.pop(0) if character.is_party() else GM
        if seat != AWAY and who not in away:
            seats.setdefault(seat, []).append(who)
    return seats


def in_order(seats: list[int], first: int, clockwise: bool) -> list[int]:
    way = 1 if clockwise else -1
    return sorted(seats, key=lambda seat: (seat - first) * way % (LAST_SEAT + 1))


class Trial:
    """The trial under way. `turn_order` makes one."""

    def __init__(self, table: "Table") -> None:
        self.kind, first, self.clockwise = table.state["trial"]
        self.round, seat = table.state["turn"]
        self.seats = seating(table)
        self.order = in_order(list(self.seats), first, self.clockwise)
        self.seat: int = seat  # whose turn it is
        if seat not in self.seats:  # it has emptied since, and is passed over
            order = in_order(self.order + [seat], first, self.clockwise)
            self.round, self.seat = self._after(order)

    def following(self) -> tuple[int, int]:
        """The round and the seat of the next turn."""
        return self._after(self.order)

    def _after(self, order: list[int]) -> tuple[int, int]:
        laps, place = divmod(order.index(self.seat) + 1, len(order))
        return self.round + laps, order[place]


def turn_order(table: "Table") -> "Trial | None":
    return Trial(table) if "trial" in table.state and table.game() == "bits" else None


def seat_name(table: "Table", seats: dict[int, list[int]], seat: int) -> str:
    """A player's seat goes by its oldest character."""
    if seat == GM:
        return "GM"
    return table.character(seats[seat][0]).name if seat in seats else "Seat %d" % seat
