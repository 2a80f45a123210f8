"""Loose play: this handheld is one player's dial, turned over at the same time as the rival's."""

from handheld.screens import verbs
from handheld.screens.tears import recalled
from handheld.screens.tears.seats import dial_bid
from handheld.screens.tears.terms import settle
from handheld.ui import Interrupted, font, lights
from handheld.ui.inputs import BACK, OK
from handheld.ui.widgets import menu
from tablecore.tears.rules import Contest, loose_contest
from tablecore.tears.terms import Terms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.ui import Flow, Ui

    Action = tuple[Terms, int, bool]  # ours, the rival's Approach, and whether they are armoured


def after_initiative(ui: "Ui") -> "Flow[None]":
    labels = ("I won: bid for my goal", "I lost: bid to defend", "Stop here")
    while action := recalled(ui).loose:
        index = yield from menu(ui, "Initiative ", labels)
        if index is None or index == 2:
            return
        if (yield from bid_in(ui, action, "defender" if index else "actor")):
            return


def bid_in(ui: "Ui", action: "Action", role: str) -> "Flow[bool]":
    """The bid stays in this screen's RAM, and costs nothing, until it is shown."""
    terms, rival, armoured = action
    sides = [terms]
    if role == "actor" and not (yield from settle(ui, sides)):  # only their goal is at stake
        return False
    terms = terms.having("wounding", int(sides[0].wounding == 1))
    dropped = ""
    while True:
        contest = loose_contest(ui.table, terms, rival, armoured, role)
        try:
            bid = yield from ui.during(_unchanged(ui), _seal(ui, contest, dropped))
        except Interrupted:
            if not ui.applies():
                raise
            dropped = "Bid dropped"
            ui.drop_input()
            continue
        if bid is not None:
            yield from ui.send(verbs.loose, terms.stored(), rival, armoured, role, bid)
        return bid is not None


def _unchanged(ui: "Ui") -> "Callable[[], bool]":
    """A bid rests on the counts that its dial showed."""
    count = ui.table.count
    return lambda: ui.table.count == count


def _seal(ui: "Ui", contest: Contest, dropped: str) -> "Flow[list[int] | None]":
    while bid := (yield from dial_bid(ui, contest, 0, dropped)):
        key, dropped = None, ""
        while key not in (OK, BACK):
            canvas = ui.page("Loose ", "OK:show  Back:withdraw")
            canvas.sprite(2, font.double("🔒 Sealed"))
            canvas.centre(5, "Show it when the rival does")
            ui.glow(lights.SEALED)
            key = yield from ui.read()
        if key == OK:
            break
    return bid
