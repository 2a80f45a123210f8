"""A free bid, for any other game with sealed bids. An auction is one with names or a purse."""

from tablecore.checks import Refused, items, one_of, whole
from tablecore.common.auction.facts import FreeBid, Lot, Ranking, Sale
from tablecore.common.counters import counters
from tablecore.game import HIGHEST_COUNT
from tablecore.journal.sealing import TOP_FREE_BID
from tablecore.kinds import REMARKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tablecore.dice.source import Dice
    from tablecore.events import Event
    from tablecore.journal.draft import Draft
    from tablecore.story import Recall
    from tablecore.table import Table

PLAYERS = (2, 8)
PAYERS = ("winner", "everyone", "nobody")


def free_bid(draft: "Draft", players: object) -> FreeBid:
    players = whole(players, PLAYERS[0], PLAYERS[1], "The number of players")
    draft.set("players", players)
    return FreeBid(players=players)


def auction(draft: "Draft", cast: object, purse: object = None, payer: object = "winner") -> Lot:
    cast = items(cast, PLAYERS[0], PLAYERS[1], "The bidders")
    everyone = list(range(len(cast)))
    draft.set("last_auction", [cast, purse, payer])
    return _open(draft, Lot.read([cast, len(cast), everyone, purse, payer, 0]))


def rebid(draft: "Draft", tie: object) -> Lot:
    """Those who tied for first in event `tie` bid again. If only a winner pays, they raise."""
    event = latest_reveal(draft, draft.recall)
    if event is None or event.number != tie:
        raise Refused("The table has moved on since")
    sale = as_sale(event.kind, event.values)
    if lot := tie_break(draft, sale):
        return _open(draft, lot)
    is_tied = sale.ranks.count(1) > 1
    raise Refused("None of the tied can bid more" if is_tied else "Nobody tied for first")


def latest_reveal(table: "Table", recall: "Recall") -> "Event | None":
    """Of a free bid, if nothing but remarks has followed it."""
    event = recall(table.undoable) if table.undoable else None
    while event and event.kind in REMARKS and event.prior:
        event = recall(event.prior)
    return event if event and event.kind in ("ranking", "sale") else None


def tie_break(table: "Table", sale: Sale) -> "Lot | None":
    """The lot for those who tied for first, unless none of them could bid more."""
    lot = Lot.read(sale.lot)
    tied = [player for player, rank in zip(lot.bidding, sale.ranks) if rank == 1]
    floor = max(sale.bids) if lot.purse is not None and lot.payer == "winner" else 0
    lot = lot.having("bidding", tied).having("floor", floor)
    return lot if tied[1:] and any(_most(table, lot, player) for player in tied) else None


def _open(draft: "Draft", lot: Lot) -> Lot:
    _check_lot(draft, lot)
    draft.set("players", len(lot.bidding))
    draft.set("lot", lot.stored())
    return lot


def _check_lot(table: "Table", lot: Lot) -> None:
    players = whole(lot.players, PLAYERS[0], PLAYERS[1], "The number of players")
    if lot.who != [] or lot.purse is not None:
        cast = [table.character(who).who for who in items(lot.who, players, players, "The bidders")]
        if len(set(cast)) < players:
            raise Refused("Nobody can bid twice")
    for player in items(lot.bidding, PLAYERS[0], players, "The seats"):
        whole(player, 0, players - 1, "A player")
    if lot.purse is not None:
        counters.find(table, lot.purse)
    one_of(lot.payer, PAYERS, "Who pays")
    whole(lot.floor, 0, TOP_FREE_BID, "The tied bid")


def check_stored(table: "Table") -> None:
    """For a restore."""
    if "last_auction" in table.state:
        cast, purse, payer = items(table.state["last_auction"], 3, 3, "The last auction")
        for who in items(cast, PLAYERS[0], PLAYERS[1], "The bidders"):
            whole(who, 1, HIGHEST_COUNT, "A bidder")
        one_of(purse, [None] + [each.slot for each in counters.of_table(table)], "A purse")
        one_of(payer, PAYERS, "Who pays")
    if "players" not in table.state and "lot" not in table.state:
        return
    players = whole(table.state.get("players"), PLAYERS[0], PLAYERS[1], "The number of players")
    if "lot" in table.state:
        lot = Lot.read(items(table.state["lot"], 6, 6, "A lot"))
        _check_lot(table, lot)
        one_of(players, (len(lot.bidding),), "The number of players")


def ranking(draft: "Draft", sealed: list[list[int]], automatic: object = ()) -> Ranking:
    """Equal bids share a rank, and the ranks after them are skipped: 1, 1, 3."""
    bids = [bid[0] for bid in sealed]
    draft.end_stage()
    return Ranking(bids=bids, ranks=[1 + sum(other > bid for other in bids) for bid in bids])


def sale(draft: "Draft", sealed: list[list[int]], automatic: object = ()) -> Sale:
    """A tie for first has no winner, and so costs nothing unless everyone pays."""
    lot = lot_at(draft)
    cast, ranks = bidders(draft), ranking(draft, sealed).ranks
    bids = [lot.floor + bid[0] for bid in sealed]
    paid, name = [0] * len(bids), None
    if lot.purse is not None:
        purse, has_winner = counters.find(draft, lot.purse), ranks.count(1) == 1
        name = purse.name
        for seat, character in enumerate(map(draft.character, cast)):
            is_winner = has_winner and ranks[seat] == 1
            if lot.payer == "everyone" or (lot.payer == "winner" and is_winner):
                paid[seat] = min(bids[seat], purse.held(character))
                purse.hold(character, purse.held(character) - paid[seat])
                draft.put(character)
    return Sale(who=cast, bids=bids, ranks=ranks, paid=paid, purse=name, lot=lot.stored())


def as_sale(kind: str, values: "list[Any]") -> Sale:
    """A plain free bid's ranking reads as a sale with no names and no purse."""
    if kind == "sale":
        return Sale.read(values)
    plain = Ranking.read(values)
    paid, lot = [0] * len(plain.bids), _plain_lot(len(plain.bids)).stored()
    return Sale(who=[], bids=plain.bids, ranks=plain.ranks, paid=paid, purse=None, lot=lot)


def lot_at(table: "Table") -> Lot:
    stored = table.state.get("lot")
    return Lot.read(stored) if stored else _plain_lot(table.seats())


def _plain_lot(players: int) -> Lot:
    everyone = list(range(players))
    return Lot(who=[], players=players, bidding=everyone, purse=None, payer="nobody", floor=0)


def bidders(table: "Table") -> list[int]:
    lot = lot_at(table)
    return [lot.who[player] for player in lot.bidding] if lot.who else []


def limits(table: "Table", seat: int) -> list[int]:
    lot = lot_at(table)
    return [_most(table, lot, lot.bidding[seat])]


def _most(table: "Table", lot: Lot, player: int) -> int:
    if lot.purse is None:
        return TOP_FREE_BID
    held = counters.find(table, lot.purse).held(table.character(lot.who[player]))
    return max(0, held - lot.floor)


def automatic_bid(table: "Table", seat: int, dice: "Dice") -> None:
    """People make every free bid."""
