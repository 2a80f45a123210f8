"""The automatic opponent: it picks an Approach and bids, from public facts alone.

A round in which both sides pay is an all-pay auction, and its equilibrium fits in a sentence:
draw a budget below the stake, imagine the rival spending it as well as can be, and outbid that
as cheaply as possible, or bid nothing if that would cost the stake. A point more from the rival
then wins at most one more of the equally likely draws, which is worth just that point.
"""

from tablecore.tears.combatant import BLOOD, SWEAT, TEARS, WEAPONS, Combatant
from tablecore.tears.game import SCENES
from tablecore.tears.rules import is_fight

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.dice.source import Dice
    from tablecore.table import Table
    from tablecore.tears.rules import Contest

STAKES = {"cautious": 3, "steady": 6, "reckless": 10}  # what a goal is worth, in points of Humour
_SETBACK = 2  # what Slowed or lost reputation is worth, over and above the refill

# For each Approach: the paired Humour first, since it may count twice, and Blood last.
_SPENDING_ORDER = ((BLOOD, TEARS, SWEAT), (SWEAT, TEARS, BLOOD), (TEARS, SWEAT, BLOOD))


def stake_of(character: "Combatant") -> int:
    return STAKES[character.temperament or "steady"]


def choose_bid(contest: "Contest", seat: int, dice: "Dice") -> list[int]:
    """A legal [Blood, Sweat, Tears] for the round at hand."""
    stake = stake_of(contest.sides[seat].character)
    if contest.actor is None:
        stake += _armament_at_issue(contest)
    own, rival = _Purse(contest, seat, stake), _Purse(contest, 1 - seat, stake)
    # Where losing is free, the rival has no reason to hold back, and neither have we.
    both_pay = contest.actor is None or contest.house["loser_pays"]
    imagined, _ = rival.strongest(dice.below(stake) if both_pay else stake - 1)
    needed = imagined if _wins_ties(contest, seat) else imagined + 1
    for budget in range(own.least_for(needed), stake):
        total, bid = own.strongest(budget)
        if total >= needed:
            return bid
    return [0, 0, 0] if both_pay else own.strongest(stake - 1)[1]


def choose_approach(
    table: "Table",
    character: "Combatant",
    rival: "Combatant",
    rival_approach: "int | None",
    dice: "Dice",
) -> int:
    """With no `rival_approach` it is the initiator, and expects the rival's best answer."""
    stake = stake_of(character)
    own = _strengths(table, character, rival, stake)
    theirs = _strengths(table, rival, character, stake)
    if rival_approach is None:
        leads = [-max(_leads(theirs, own, approach)) for approach in range(3)]
    else:
        leads = _leads(own, theirs, rival_approach)
    widest = max(leads)
    best = [approach for approach in range(3) if leads[approach] == widest]
    return best[dice.below(len(best))]


class _Purse:
    """What one seat can buy in the round at hand."""

    def __init__(self, contest: "Contest", seat: int, stake: int) -> None:
        side = contest.sides[seat]
        self._character, self._paired, self._stake = side.character, side.approach, stake
        self._limits = contest.limits(seat)
        self._bonus = sum(contest.bonuses(seat))
        self._paired_counts = 1 if contest.actor is None else 2
        self._plans: list[tuple[int, list[int]]] = []

    def least_for(self, total: int) -> int:
        """What `total` would cost if the paired Humour never ran short."""
        return max(0, total - self._bonus + self._paired_counts - 1) // self._paired_counts

    def strongest(self, budget: int) -> tuple[int, list[int]]:
        """The highest total that `budget` buys, and its bid. Of equals, the one emptying least."""
        paired, best, best_bid = self._paired, -1, [0, 0, 0]
        if budget < self._character.humours[paired] and budget <= self._limits[paired]:
            best_bid[paired] = budget
            return self._bonus + budget * self._paired_counts, best_bid
        self._plans = self._plans or self._plan()
        for price, most in self._plans:
            if price > budget:
                continue
            left, bid = budget - price, [0, 0, 0]
            for humour in _SPENDING_ORDER[paired]:
                bid[humour] = left if left < most[humour] else most[humour]
                left -= bid[humour]
            points = sum(bid) + bid[paired] * (self._paired_counts - 1)
            if points > best:
                best, best_bid = points, bid
        return self._bonus + best, best_bid

    def _plan(self) -> list[tuple[int, list[int]]]:
        """For each set of Humours that might be emptied: its price, and the most of each to bid."""
        limits, held = self._limits, self._character.humours
        plans = [(0, [min(limits[humour], held[humour] - 1) for humour in range(3)])]
        for humour in (SWEAT, TEARS):
            if held[humour] <= limits[humour] and held[humour] < self._stake:
                price = self._price_of_emptying(humour)
                for paid, most in plans[:]:
                    lifted = most[:]
                    lifted[humour] = limits[humour]
                    plans.append((paid + price, lifted))
        return plans

    def _price_of_emptying(self, humour: int) -> int:
        """A Wound is priced at the whole stake, so that no bid is ever worth one."""
        if self._character.consequence(humour) == BLOOD:
            return self._stake
        return 0 if self._character.shrugs_off(humour) else _SETBACK


def _armament(character: "Combatant", approach: int, rival: "Combatant") -> int:
    armed = character.weapon == WEAPONS[approach] != rival.armour
    return character.rating(approach) if armed else 0


def _armament_at_issue(contest: "Contest") -> int:
    """Only the actor's weapon counts, which makes initiative worth more than the bare stake.

    A third of both bonuses is a fitted weight: `python -m bench opponent` judges it.
    """
    first, second = contest.sides
    return (
        first.wounding * _armament(first.character, first.approach, second.character)
        + second.wounding * _armament(second.character, second.approach, first.character)
    ) // 3


def _wins_ties(contest: "Contest", seat: int) -> bool:
    if contest.actor is None:
        return seat == 0
    return (seat == contest.actor) == bool(contest.house["goal_tie"] == "actor")


def _strengths(
    table: "Table", character: "Combatant", rival: "Combatant", stake: int
) -> list[tuple[int, int]]:
    """For each Approach, a rough worth in half points, and what Supremacy would add to it.

    A bonus saves a point on initiative, but half of one on the goal, where a point counts twice.
    """
    scene, is_armed = table.state.get("scene"), is_fight(table)
    is_bid = table.house["initiative_bid"]
    strengths = []
    for approach in range(3):
        rating = character.rating(approach)
        armament = _armament(character, approach, rival) * is_armed
        goal_bonus = rating * (scene == SCENES[approach]) + armament
        spare = min(character.humours[approach] - 1, stake)
        for_initiative = is_bid * (min(spare, rating) if character.slowed else spare)
        strengths.append((2 * rating + for_initiative + goal_bonus + spare, 2 * rating))
    return strengths


def _leads(own: list[tuple[int, int]], theirs: list[tuple[int, int]], against: int) -> list[int]:
    """How far ahead each Approach would be, as an answer to the rival's."""
    plain, supremacy = theirs[against]
    leads = [own[0][0] - plain, own[1][0] - plain, own[2][0] - plain]
    stronger, weaker = (against - 1) % 3, (against + 1) % 3
    leads[stronger] += own[stronger][1]
    leads[weaker] -= supremacy
    return leads
