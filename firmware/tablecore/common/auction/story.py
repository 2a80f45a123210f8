"""A free bid, in words."""

from tablecore.common.auction.facts import FreeBid, Lot, Ranking, Sale
from tablecore.common.counters import counters
from tablecore.story import Story
from tablecore.words import listed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

PAYING = {"winner": "the winner pays", "everyone": "everyone pays", "nobody": "nobody pays"}


def seat_names(lot: Lot, name_of: "Callable[[int], str]") -> list[str]:
    return [name_of(lot.who[each]) if lot.who else "Player %d" % (each + 1) for each in lot.bidding]


def free_bid(facts: FreeBid, story: Story) -> list[str]:
    return ["%d players begin a free bid." % facts.players]


def ranking(facts: Ranking, story: Story) -> list[str]:
    bids = facts.bids
    best = ["Player %d" % (seat + 1) for seat, rank in enumerate(facts.ranks) if rank == 1]
    headline = "%s %s with %d." % (listed(best), "wins" if len(best) == 1 else "tie", max(bids))
    return [headline, "The bids, from Player 1 on: %s." % listed([str(bid) for bid in bids])]


def auction(facts: Lot, story: Story) -> list[str]:
    purses = [each.name for each in counters.of_table(story.table) if each.slot == facts.purse]
    terms = "".join(" in %s, and %s" % (name, PAYING[facts.payer]) for name in purses)
    return ["%s bid for a lot%s." % (story.names(facts.who), terms)]


def rebid(facts: Lot, story: Story) -> list[str]:
    start = ", from %d" % facts.floor if facts.floor else ""
    return ["%s bid again%s." % (listed(seat_names(facts, story.name)), start)]


def sale(facts: Sale, story: Story) -> list[str]:
    names = seat_names(Lot.read(facts.lot), story.name)
    best = [name for name, rank in zip(names, facts.ranks) if rank == 1]
    verb = "wins" if len(best) == 1 else "tie"
    bids = listed(["%s %d" % pair for pair in zip(names, facts.bids)])
    sentences = ["%s %s with %d." % (listed(best), verb, max(facts.bids)), "The bids: %s." % bids]
    payments = zip(names, facts.paid)
    return sentences + ["%s pays %d %s." % (n, paid, facts.purse) for n, paid in payments if paid]
