"""An opposed action that is under way: its terms, and then each round of bids."""

from handheld.screens.bidding import rounds
from handheld.screens.tears.seats import ActionSeats
from tablecore.checks import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui


def run(ui: "Ui") -> "Flow[None]":
    if not ui.table.seats():
        from handheld.screens.tears import terms

        return (yield from terms.answer_proposal(ui))
    try:
        seats = ActionSeats(ui)
    except Refused:  # one side was lost with a damaged record
        yield from rounds.call_off(ui)
        raise
    return (yield from rounds.play(ui, seats))
