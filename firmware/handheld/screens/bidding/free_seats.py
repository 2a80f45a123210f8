"""A free bid, for any other game: from 0 to 99 or, in an auction, to what one's purse holds."""

from handheld.network import AWAY
from handheld.screens.bidding import rounds
from handheld.screens.bidding.dial import Wheel, dial
from tablecore.common.auction import commands as free
from tablecore.common.auction.story import seat_names
from tablecore.common.counters import counters

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui

_HELP = (
    "Everyone seals a bid. The highest ranks first, and equal bids tie.\n"
    "A Humour key changes the knob between ones and tens.\n"
    "At the reveal, the ring flashes the winner's place in the list, and then shows a light for "
    "each point that they won by."
)


class FreeSeats:
    """A character bids on their player's handheld, and Player 1 on the first of a chain.

    The Host's takes those who have none.
    """

    is_half_paid = False

    def __init__(self, ui: "Ui") -> None:
        self._ui = ui
        lot = self._lot = free.lot_at(ui.table)
        self.names = seat_names(lot, lambda who: ui.table.character(who).name)
        self.title = "Auction " if lot.who else "Free bid "
        self.standing = "The tied bid again" if len(lot.bidding) < lot.players else ""

    def here(self) -> list[int]:
        return [seat for seat, player in enumerate(self._lot.bidding) if self._is_here(player)]

    def dial(self, seat: int, dropped: str) -> "Flow[list[int] | None]":
        table, lot = self._ui.table, self._lot
        (limit,), label = free.limits(table, seat), "Bid"
        if lot.purse is not None:
            label = "Raise %d by" % lot.floor if lot.floor else counters.find(table, lot.purse).name
            label += ", up to %d" % limit
        wheels = [Wheel(label, limit)]
        return dial(self._ui, self.names[seat], wheels, 0, None, self.help, dropped, limit > 10)

    def help(self) -> str:
        return _HELP

    def _is_here(self, player: int) -> bool:
        node = self._ui.node
        if self._lot.who:
            return node.runs(self._lot.who[player])
        is_absent = node.claims()[player : player + 1] in ([], [AWAY])
        return player == node.place() or (is_absent and node.runs_the_rest())


def run(ui: "Ui") -> "Flow[None]":
    return rounds.play(ui, FreeSeats(ui))
