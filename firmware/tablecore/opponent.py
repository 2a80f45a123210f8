"""The automatic opponent: it picks an Approach and bids, from public facts alone.

A round in which both sides pay is an all-pay auction, and its equilibrium fits in a sentence:
draw a budget below the stake, imagine the rival spending it as well as can be, and outbid that
as cheaply as possible, or bid nothing if that would cost the stake. Each further point that the
rival spends then wins one more draw in `stake`, which is worth exactly that point.
"""

from tablecore.character import BLOOD, SCENES, SWEAT, TEARS, WEAPONS
from tablecore.tears import has_supremacy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.character import Character
    from tablecore.dice import Dice
    from tablecore.table import Table
    from tablecore.tears import Contest

STAKES = {"cautious": 3, "steady": 6, "reckless": 10}  # what a goal is worth, in points of Humour
_SETBACK = 2  # what Slowed or lost reputation is worth, over and above the refill

# For each Approach: the paired Humour first, since it may count twice, and Blood last.
_SPENDING_ORDER = ((BLOOD, TEARS, SWEAT), (SWEAT, TEARS, BLOOD), (TEARS, SWEAT, BLOOD))


def stake_of(character: "Character") -> int:
    return STAKES[character.temperament or "steady"]


def price_of_emptying(character: "Character", humour: int, stake: int) -> int:
    """In points. A Wound is priced at the whole stake, so that no bid is ever worth one."""
    if character.consequence(humour) == BLOOD:
        return stake
    return 0 if character.shrugs_off(humour) else _SETBACK


def choose_bid(contest: "Contest", seat: int, dice: "Dice") -> list[int]:
    """A legal [Blood, Sweat, Tears] for the round at hand."""
    stake = stake_of(contest.sides[seat].character)
    own, rival = _Purse(contest, seat, stake), _Purse(contest, 1 - seat, stake)
    # Where losing is free, the rival has no reason to hold back, and neither have we.
    both_pay = contest.actor is None or contest.house["loser_pays"]
    imagined, _ = rival.strongest(dice.below(stake) if both_pay else stake - 1)
    needed = imagined if _wins_ties(contest, seat) else imagined + 1
    for budget in range(stake):
        total, bid = own.strongest(budget)
        if total >= needed:
            return bid
    return [0, 0, 0] if both_pay else bid


def choose_approach(
    table: "Table",
    character: "Character",
    rival: "Character",
    rival_approach: "int | None",
    dice: "Dice",
) -> int:
    """With no `rival_approach` it is the initiator, and expects the rival's best answer."""
    scene, stake = table.state.get("scene"), stake_of(character)
    own = _strengths(character, rival, scene, stake)
    theirs = _strengths(rival, character, scene, stake)
    answers = range(3) if rival_approach is None else (rival_approach,)
    leads = [
        min([_lead(own, approach, theirs, answer) for answer in answers]) for approach in range(3)
    ]
    widest = max(leads)
    best = [approach for approach in range(3) if leads[approach] == widest]
    return best[dice.below(len(best))]


class _Purse:
    """What one seat can buy in the round at hand."""

    def __init__(self, contest: "Contest", seat: int, stake: int) -> None:
        character, self._paired = contest.sides[seat].character, contest.sides[seat].approach
        self._bonus = sum(contest.bonuses(seat))
        self._paired_twice = contest.actor is not None
        limits, held = contest.limits(seat), character.humours
        # A plan is the price of the Consequences that it accepts, and the limits that leaves.
        self._plans = [(0, [min(limits[humour], held[humour] - 1) for humour in range(3)])]
        for humour in (SWEAT, TEARS):
            if held[humour] <= limits[humour] and held[humour] < stake:
                price = price_of_emptying(character, humour, stake)
                for paid, most in self._plans[:]:
                    lifted = most[:]
                    lifted[humour] = limits[humour]
                    self._plans.append((paid + price, lifted))

    def strongest(self, budget: int) -> tuple[int, list[int]]:
        """The highest total that `budget` buys, and its bid. Of equals, the one emptying least."""
        best, best_bid = -1, [0, 0, 0]
        for price, most in self._plans:
            if price > budget:
                continue
            left, bid = budget - price, [0, 0, 0]
            for humour in _SPENDING_ORDER[self._paired]:
                bid[humour] = min(left, most[humour])
                left -= bid[humour]
            points = sum(bid) + bid[self._paired] * self._paired_twice
            if points > best:
                best, best_bid = points, bid
        return best + self._bonus, best_bid


def _wins_ties(contest: "Contest", seat: int) -> bool:
    if contest.actor is None:
        return seat == 0
    return (seat == contest.actor) == bool(contest.house["goal_tie"] == "actor")


def _strengths(
    character: "Character", rival: "Character", scene: "str | None", stake: int
) -> list[tuple[int, int]]:
    """For each Approach, a rough worth in half points, and what Supremacy would add to it.

    A bonus saves a point on initiative, but half of one on the goal, where a point counts twice.
    """
    strengths = []
    for approach in range(3):
        rating = character.rating(approach)
        armed = character.weapon == WEAPONS[approach] != rival.armour
        goal_bonus = rating * ((scene == SCENES[approach]) + armed)
        spare = min(character.humours[approach] - 1, stake)
        for_initiative = min(spare, rating) if character.slowed else spare
        strengths.append((2 * rating + for_initiative + goal_bonus + spare, 2 * rating))
    return strengths


def _lead(
    own: list[tuple[int, int]], approach: int, theirs: list[tuple[int, int]], answer: int
) -> int:
    lead = own[approach][0] - theirs[answer][0]
    if has_supremacy(approach, answer):
        return lead + own[approach][1]
    return lead - theirs[answer][1] if has_supremacy(answer, approach) else lead
