"""How a free bid or an auction came out, and the way to the next."""

from handheld.screens import verbs
from handheld.screens.bidding.verdict import Verdict
from handheld.screens.shell.results import LAST_TIME, give_way, is_last_play, is_latest
from handheld.ui import lights
from handheld.ui.canvas import RIGHT
from handheld.ui.inputs import BACK, OK, ROLL
from tablecore.common.auction import commands as free
from tablecore.common.auction.facts import Lot, Sale
from tablecore.common.auction.story import seat_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui
    from tablecore.story import Story

_AGAIN = ("Roll:the tied bid again", "The tied will bid again")


def run(ui: "Ui", story: "Story", is_news: bool) -> "Flow[None]":
    """At power-on it is no news, but a tie may still be bid off."""
    sale = free.as_sale(story.event.kind, story.event.values)
    lot, is_tied = Lot.read(sale.lot), sale.ranks.count(1) > 1
    best, second = sorted(sale.bids)[-1], sorted(sale.bids)[-2]
    flashes = 0 if is_tied else lot.bidding[sale.ranks.index(1)] + 1
    ring = Verdict(ui, flashes, best - second, lights.GREEN)
    if is_news:
        ui.drop_input()
    while is_latest(ui, story) if is_news else is_last_play(ui, story):
        is_open = bool(free.tie_break(ui.table, sale))
        onward = "break the tie" if is_open else "next lot" if lot.who else "bid again"
        _draw(ui, story, sale, "OK:%s  Back:done" % onward if is_news else LAST_TIME)
        if is_tied:
            ui.canvas.centre(6, _AGAIN[is_news] if is_open else "None can bid more: no sale")
        key = yield from ring.read()
        if is_open and (key == ROLL or (key == OK and is_news)):
            return (yield from ui.send(verbs.rebid, story.event.number))
        if key == OK and is_news and lot.who:
            return (yield from ui.send(verbs.auction, lot.who, lot.purse, lot.payer))
        if key == OK and is_news:
            return (yield from ui.send(verbs.free_bid, lot.players))
        if key == (BACK if is_news else OK):
            return None
    return give_way(ui)


def _draw(ui: "Ui", story: "Story", sale: Sale, hints: str) -> None:
    lot, bids, ranks = Lot.read(sale.lot), sale.bids, sale.ranks
    names = seat_names(lot, story.name)
    order = sorted(range(len(bids)), key=lambda seat: (ranks[seat], seat))
    is_tied, is_wide = ranks.count(1) > 1, len(bids) <= 4
    title = "A tie for first " if is_tied else ui.fit(names[order[0]], 96) + " wins "
    canvas = ui.page(title, hints)
    if any(sale.paid):
        payment = "Everyone pays in" if lot.payer == "everyone" else "and pays %d" % max(sale.paid)
        canvas.centre(1, "%s %s" % (payment, sale.purse))
    for index, seat in enumerate(order):
        x, span = (68 * (index // 4), 60) if not is_wide else (14, 100) if lot.who else (32, 52)
        rank = "%d%s " % (ranks[seat], "=" if ranks.count(ranks[seat]) > 1 else ".")
        name = ui.fit(names[seat], span - 26) if lot.who else "P%d" % (lot.bidding[seat] + 1)
        canvas.text(2 + index % 4, rank + name, x)
        canvas.number(2 + index % 4, bids[seat], x + span, RIGHT)
