"""The round under way. All that the desktop ever learns of a bid is that it is sealed."""

from tablecore import kinds
from tablecore.common.auction.commands import bidders, lot_at
from tablecore.common.auction.story import PAYING, seat_names
from tablecore.common.counters import counters
from tablecore.table import Table
from tablecore.words import titled
from tabledial.games.views import views_of
from tabledial.web.broadcast import View
from tabledial.web.views.moment import COUNTDOWN_MS, Moment


def bidding(moment: Moment) -> View | None:
    table = moment.table
    stage = table.waiting_for()
    if stage is None:
        return None
    game = kinds.owner_of_stage(stage)
    views = views_of(game)
    seats = (views.seats or _players)(table) if game else _free_seats(table)
    return {
        "title": views.stages.get(stage.name, titled(stage.name)) if game else _free_title(table),
        "open": bool(table.seats()),
        "seats": [
            each | {"sealed": moment.is_revealing or seat in moment.sealed}
            for seat, each in enumerate(seats)
        ],
        "countdown": COUNTDOWN_MS * moment.is_revealing,
    }


def _players(table: Table) -> list[View]:
    return [{"name": f"Player {seat + 1}", "detail": ""} for seat in range(table.seats())]


def _free_title(table: Table) -> str:
    lot = lot_at(table)
    parts = ["Auction" if lot.who else "Free bid"]
    if lot.purse is not None:
        parts = [f"Auction in {counters.find(table, lot.purse).name}", PAYING[lot.payer]]
    if lot.floor:
        parts.append(f"tied at {lot.floor}")
    return " · ".join(parts)


def _free_seats(table: Table) -> list[View]:
    lot = lot_at(table)
    names = seat_names(lot, lambda who: table.character(who).name)
    details = [""] * len(names)
    if lot.purse is not None:
        purse = counters.find(table, lot.purse)
        details = [f"{purse.held(table.character(who))} {purse.name}" for who in bidders(table)]
    return [{"name": name, "detail": detail} for name, detail in zip(names, details, strict=True)]
