"""Beginning a free bid, or an auction."""

from handheld.screens import verbs
from handheld.ui.values import number
from handheld.ui.widgets import menu, notice, pick
from tablecore.common.auction import commands as free
from tablecore.common.auction.commands import PAYERS, PLAYERS
from tablecore.common.counters import counters

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui

_START, _PURSE, _PAYER = 0, -1, -2  # in place of a character's number


def free_bid(ui: "Ui") -> "Flow[None]":
    if not (yield from _begins_afresh(ui, is_named=False)):
        return
    usual = ui.recalled.players or max(PLAYERS[0], len(ui.node.claims()))
    players = yield from number(ui, "How many players? ", usual, PLAYERS[0], PLAYERS[1])
    if players:
        ui.recalled.players = players
        yield from ui.send(verbs.free_bid, players)


def run(ui: "Ui") -> "Flow[None]":
    """It starts from the last one's terms, or else with the party and no purse."""

    def bidders() -> list[int]:
        return [who for who in ui.table.cast() if who in ticked]

    def purses() -> dict[int, str]:
        return {each.slot: each.name for each in counters.of_table(ui.table)}

    def listing() -> list[tuple[int, str, str]]:
        rows = [(_START, "Start bidding", "%d bid" % len(bidders()))]
        rows.append((_PURSE, "Purse", purses().get(purse, "none")))
        rows += [(_PAYER, "Who pays", payer)] * (purse in purses())
        everyone = ui.table.everyone()
        return rows + [(c.who, ("✓ " if c.who in ticked else "   ") + c.name, "") for c in everyone]

    if not (yield from _begins_afresh(ui, is_named=True)):
        return
    party = [each.who for each in ui.table.everyone() if each.is_party()][: PLAYERS[1]]
    cast, purse, payer = ui.table.state.get("last_auction", (party, None, PAYERS[0]))
    ticked, row = set(cast), None
    while (row := (yield from pick(ui, "Auction ", listing, row))) is not None:
        if row == _PURSE and not purses():
            yield from notice(ui, "Purse ", "A purse is a counter. Make one under Counters…")
        elif row == _PURSE:
            purse = ([slot for slot in sorted(purses()) if purse is None or slot > purse] + [None])[
                0
            ]
        elif row == _PAYER:
            payer = PAYERS[(PAYERS.index(payer) + 1) % len(PAYERS)]
        elif row != _START:
            ticked = ticked ^ {row}
        elif not PLAYERS[0] <= len(bidders()) <= PLAYERS[1]:
            yield from notice(ui, "Auction ", "Tick %d to %d bidders." % PLAYERS)
        else:
            slot = purse if purse in purses() else None
            yield from ui.send(verbs.auction, bidders(), slot, payer)
            return


def _begins_afresh(ui: "Ui", is_named: bool) -> "Flow[bool]":
    """A tie whose result has been closed can still be bid off, if nothing has happened since."""
    event = free.latest_reveal(ui.table, ui.node.shelf.outline)
    if event is None:
        return True
    sale = free.as_sale(event.kind, event.values)
    if not free.tie_break(ui.table, sale) or bool(sale.who) != is_named:
        return True
    index = yield from menu(ui, "A tie for first ", ("The tied bid again", "Begin afresh"))
    if index == 0:
        yield from ui.send(verbs.rebid, event.number)
    return index == 1
