"""The goal bid as a matrix game, for judging the automatic opponent exactly.

Of the opponent it takes only the bids. Every legal bid is tried through the rules, and costs
its points plus a price for each Consequence that it then turns out to bring.
"""

from collections.abc import Callable, Iterator, Sequence
from copy import copy, deepcopy
from itertools import product
from random import Random
from statistics import fmean

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import linprog  # type: ignore[import-untyped]

from tablecore.characters import sheets
from tablecore.characters.party import KINDS
from tablecore.dice.source import Dice
from tablecore.games import RULES, House
from tablecore.tears.combatant import WEAPONS, Combatant
from tablecore.tears.fields import GEAR, POOLS, WOUND_LIMITS
from tablecore.tears.game import SCENES
from tablecore.tears.opponent import choose_bid
from tablecore.tears.rules import Contest, Side, only

# Stated here again, so that the judge does not lean on the judged.
STAKES = {"cautious": 3, "steady": 6, "reckless": 10}
SETBACK = 2

Cost = Callable[[Combatant, list[int], int], int]
Options = NDArray[np.int_]  # rows of total and cost


def points_alone(_character: Combatant, bid: list[int], _stake: int) -> int:
    return sum(bid)


def with_consequences(character: Combatant, bid: list[int], stake: int) -> int:
    after = copy(character)
    after.humours = character.humours[:]
    after.spend(bid)
    slowed = after.slowed > character.slowed
    shamed = after.reputation_lost > character.reputation_lost and character.kind != "mook"
    return sum(bid) + stake * (after.wounds - character.wounds) + SETBACK * (slowed + shamed)


class _Loaded(Dice):
    """Shows a chosen face, and notes how many there were."""

    def __init__(self, face: int) -> None:
        self.face = face
        self.draws: list[int] = []

    def below(self, bound: int) -> int:
        self.draws.append(bound)
        return self.face


def every_bid(contest: Contest, seat: int) -> list[list[int]]:
    """The opponent's whole strategy: each of these is equally likely."""
    probe = _Loaded(0)
    choose_bid(contest, seat, probe)
    (faces,) = probe.draws or [1]
    return [choose_bid(contest, seat, _Loaded(face)) for face in range(faces)]


class Auction:
    """The goal bid, between the opponent in `seat` and a rival with the same stake."""

    def __init__(self, contest: Contest, seat: int, cost: Cost = with_consequences) -> None:
        self._contest = contest
        self._seat = seat
        self._cost = cost
        self._stake = STAKES[contest.sides[seat].character.temperament or ""]
        self._played = self._priced(seat, every_bid(contest, seat))

    def exploitability(self) -> float:
        """What a best response gains over equilibrium play, as a share of the stake."""
        replies = self._options(1 - self._seat)
        if self._contest.house["loser_pays"]:
            payoffs = self._zero_sum(self._options(self._seat), replies)
            return (_value(payoffs) - self.guaranteed()) / self._stake
        # With only the winner paying, the game is not zero-sum. Two strategies are in
        # equilibrium when neither gains by a change, so the rival's is the opponent's own.
        usual = self._priced(1 - self._seat, every_bid(self._contest, 1 - self._seat))
        best = self._rival_winnings(replies).max()
        return float(best - self._rival_winnings(usual).mean()) / self._stake

    def guaranteed(self) -> float:
        """The opponent's zero-sum score against a best response."""
        return float(self._zero_sum(self._played, self._options(1 - self._seat)).mean(axis=0).min())

    def _options(self, seat: int) -> Options:
        """The cheapest bid for each total. One of more points than the stake can never pay."""
        ranges = (range(min(limit, self._stake) + 1) for limit in self._contest.limits(seat))
        bids = [list(bid) for bid in product(*ranges) if sum(bid) <= self._stake]
        dearest_first = sorted(self._priced(seat, bids).tolist(), reverse=True)
        return np.array(list(dict(dearest_first).items()))

    def _priced(self, seat: int, bids: list[list[int]]) -> Options:
        character, total = self._contest.sides[seat].character, self._contest.total
        return np.array([(total(seat, b), self._cost(character, b, self._stake)) for b in bids])

    def _wins(self, own: Options, replies: Options) -> NDArray[np.bool_]:
        role = "actor" if self._contest.actor == self._seat else "defender"
        wins_ties = int(self._contest.house["goal_tie"] == role)
        return own[:, :1] + wins_ties > replies[:, 0]

    def _zero_sum(self, own: Options, replies: Options) -> NDArray[np.int_]:
        """Adding the rival's cost, which one cannot affect, leaves one's choices as they were."""
        return self._stake * self._wins(own, replies) - own[:, 1:] + replies[:, 1]

    def _rival_winnings(self, replies: Options) -> NDArray[np.float64]:
        chances = 1 - self._wins(self._played, replies).mean(axis=0)
        return np.asarray(chances * (self._stake - replies[:, 1]))


def guaranteed_over_action(contest: Contest, seat: int) -> float:
    """The opponent's lead in points over a rival who best responds in both rounds at once."""
    stake = STAKES[contest.sides[seat].character.temperament or ""]

    def lead(own: list[int], reply: list[int]) -> float:
        bids = [own, reply][:: -1 if seat else 1]
        costs = [with_consequences(contest.sides[s].character, bids[s], stake) for s in (0, 1)]
        after = deepcopy(contest)
        achieved, acts = after.settle(bids).achieved, after.actor == seat
        if achieved is None:
            # The goal bid's score counts a defence as a win. Here it only averts a loss.
            goal = Auction(after, seat).guaranteed() - stake * (not acts)
        else:
            goal = stake * achieved * (1 if acts else -1)
        return goal + costs[1 - seat] - costs[seat]

    strategy, approach = every_bid(contest, seat), contest.sides[1 - seat].approach
    replies = (only(approach, points) for points in range(contest.limits(1 - seat)[approach] + 1))
    return min(fmean(lead(own, reply) for own in strategy) for reply in replies)


def _value(payoffs: NDArray[np.int_]) -> float:
    """The most that a mix of rows can guarantee against every column."""
    rows, columns = payoffs.shape
    solution = linprog(
        c=[0] * rows + [-1],
        A_ub=np.hstack([-payoffs.T, np.ones((columns, 1))]),
        b_ub=np.zeros(columns),
        A_eq=[[1] * rows + [0]],
        b_eq=[1],
        bounds=[(0, None)] * rows + [(None, None)],
    )
    return float(-solution.fun)


def spread(
    seed: int, count: int, actors: Sequence[int | None], least_held: int = 1, **fixed: object
) -> Iterator[Contest]:
    """Hard rounds: any stake and house rules, pools from 1 to 30 and mostly low, uneven bonuses."""
    luck = Random(seed)
    for _ in range(count):
        house = House({rule: luck.choice(RULES[rule]) for rule in RULES} | fixed)
        temperament = luck.choice(sorted(STAKES))
        sides = [_side(luck, house, temperament, least_held) for _ in range(2)]
        yield Contest(sides, luck.choice((None, *SCENES)), house, luck.choice(actors))


def _side(luck: Random, house: House, temperament: str, least_held: int) -> Side:
    kind = luck.choice([kind for kind in KINDS if POOLS[kind][2] >= least_held])
    ratings = luck.sample([luck.randint(1, 4), 0, 0] if kind == "mook" else [3, 2, 1], 3)
    smallest, _, largest = POOLS[kind]
    pool = luck.randint(max(smallest, least_held), largest)
    sheet = {"name": "Someone", "kind": kind, "ratings": ratings, "pool": pool}
    sheet |= {"weapon": luck.choice(WEAPONS), "armour": luck.choice(GEAR)}
    stored = sheets.checked(sheet | {"temperament": temperament})
    most = luck.choice([min(pool, least_held + 4), pool])
    held = [luck.randint(least_held, most) for _ in range(3)]
    wounds = luck.randrange(WOUND_LIMITS[kind][1])
    character = Combatant(0, stored, [*held, wounds, luck.randrange(2), 0], house)
    modifiers = [luck.choice([0, 0, luck.randint(-3, 3), luck.randint(-9, 9)]) for _ in range(2)]
    return Side(character, [0, luck.randrange(3), luck.randrange(2), luck.randrange(2), *modifiers])
