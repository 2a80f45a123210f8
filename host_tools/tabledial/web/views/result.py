"""The latest event, large: a reveal with its sums, a roll with its faces, or just its story."""

from tablecore import kinds
from tablecore.common.auction.commands import as_sale
from tablecore.common.auction.facts import Lot, Ranking, Sale
from tablecore.common.auction.story import seat_names
from tablecore.common.rolls.facts import Roll
from tablecore.notation import DROPPED, EXPLODED, FAILURE, SUCCESS
from tablecore.story import Story
from tabledial.games.views import GameViews, views_of
from tabledial.web.broadcast import View
from tabledial.web.views.moment import Moment

_MARKS = {DROPPED: "dropped", EXPLODED: "exploded", SUCCESS: "success", FAILURE: "failure"}


def result(moment: Moment) -> View | None:
    event = moment.news
    if event is None or not (headline := (told := moment.story(event)).headline()):
        return None
    kind = event.kind
    views = views_of(kinds.OWNERS[kind]) if kind in kinds.OWNERS else _ANY_GAME
    return {
        "number": event.number,
        "headline": headline,
        "hands": views.hands[kind](told.facts, told) if kind in views.hands else [],
        "details": [] if kind in views.told_by_hands else told.details(),
        "consequences": told.consequences(),
        "sender": told.sender(),
    }


def _ranking(_: Ranking | Sale, told: Story) -> list[View]:
    sale = as_sale(told.event.kind, told.event.values)
    names, ranks = seat_names(Lot.read(sale.lot), told.name), sale.ranks
    return [
        {
            "name": names[seat],
            "detail": f"pays {sale.paid[seat]} {sale.purse}" if sale.paid[seat] else "",
            "total": sale.bids[seat],
            "sum": f"Rank {rank}" + (", tied" if ranks.count(rank) > 1 else ""),
            "wins": rank == ranks.count(rank) == 1,
        }
        for rank, seat in sorted((rank, seat) for seat, rank in enumerate(ranks))
    ]


def _roll(facts: Roll, _: Story) -> list[View]:
    return [hand_of(facts)]


def hand_of(facts: Roll) -> View:
    outcome, (name, label) = facts.outcome(), facts.parts()
    dice = [
        (sides, face, *(name for bit, name in _MARKS.items() if mark & bit))
        for sides, face, mark in outcome.shown()
    ]
    hand = {"name": name, "dice": dice, "total": outcome.figure()}
    words = {"detail": label, "sum": outcome.verdict() and outcome.summary()}
    return hand | {key: text for key, text in words.items() if text}


_ANY_GAME = GameViews(
    hands={"ranking": _ranking, "sale": _ranking, "roll": _roll, "show_roll": _roll},
    told_by_hands=("ranking", "sale"),
)
