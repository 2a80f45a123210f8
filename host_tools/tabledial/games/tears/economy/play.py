"""An action, a fight and a day. The rules and the bids are the handheld's own."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from tablecore.dice.source import Dice
from tablecore.table import Table
from tablecore.tears.combatant import COUNTS, Combatant
from tablecore.tears.game import SCENES
from tablecore.tears.opponent import choose_approach, choose_bid
from tablecore.tears.rules import Contest, Outcome, Side, only, payment
from tabledial.games.tears.economy.setting import Setting, Sheet

Bidder = Callable[[Contest, int, Dice], list[int]]
Tally = Counter[str]

MOST_ACTIONS_EACH = 15  # for each scoundrel in a fight, before both sides give it up


@dataclass(frozen=True)
class Action:
    initiative: Outcome | None
    achiever: int | None  # the seat whose goal was achieved
    spent: list[int]
    emptied: list[list[list[int]]]


class Stage:
    """A table with no journal, and the seeded luck of one trial."""

    def __init__(self, house: Mapping[str, object], seed: str) -> None:
        self.table = Table()
        self.table.state.update(house)
        self.reseed(seed)

    def reseed(self, seed: str) -> None:
        self.luck = Random(seed)
        self.dice = Dice(Random(f"{seed} dice").randbytes)

    def enter(self, sheet: Sheet) -> Combatant:
        return Combatant(0, sheet, None, self.table.house)

    def change_scene(self) -> None:
        self.table.set("scene", self.luck.choice(SCENES))

    def contest(self, pair: Sequence[Combatant], approaches: Sequence[int]) -> Contest:
        """Both Approaches suit, and both goals are to Wound."""
        sides = [Side(pair[seat], [0, approaches[seat], 1, 1, 0, 0]) for seat in (0, 1)]
        return Contest(sides, self.table.state.get("scene"), self.table.house)

    def confront(self, initiator: Combatant, rival: Combatant) -> Contest:
        opening = choose_approach(self.table, initiator, rival, None, self.dice)
        answer = choose_approach(self.table, rival, initiator, opening, self.dice)
        return self.contest((initiator, rival), (opening, answer))

    def resolve(self, contest: Contest, bidders: Sequence[Bidder]) -> Action:
        initiative, spent = None, [0, 0]
        emptied: list[list[list[int]]] = [[], []]
        if contest.actor is None and not contest.house["initiative_bid"]:
            contest.actor = contest.unbid_actor()
        while True:
            for_initiative = contest.actor is None
            bids = [bidders[seat](contest, seat, self.dice) for seat in (0, 1)]
            outcome = contest.settle(bids)
            for seat in (0, 1):
                if for_initiative or seat == outcome.winner or contest.house["loser_pays"]:
                    spent[seat] += sum(bids[seat])
                emptied[seat] += outcome.emptied[seat]
            if for_initiative:
                initiative = outcome
            if outcome.achieved is not None:
                achiever = contest.actor if outcome.achieved else None
                return Action(initiative, achiever, spent, emptied)


class Day:
    """One adventure. `tally` counts what befell the party."""

    def __init__(
        self,
        setting: Setting,
        seed: str,
        party_bids: Bidder = choose_bid,
        foes_bid: Bidder = choose_bid,
    ) -> None:
        self._setting = setting
        self._seed = seed
        self._stage = Stage(setting.house, seed)
        self._bidders = (party_bids, foes_bid)
        self._party = [self._stage.enter(sheet) for sheet in setting.party]
        self._ran_dry: set[Combatant] = set()
        self.tally = Tally(scoundrels=len(self._party))
        self.fight_lengths: list[int] = []
        self.moments: list[str] = []

    def play(self) -> "Day":
        fights = self._setting.fights
        self._note_pools("Dawn")
        for number in range(1, fights + 1):
            # However the last fight went, under any house rule a seed meets the same luck next.
            self._stage.reseed(f"{self._seed} fight {number}")
            if number > 1:
                self._breathe()
                self._note_pools(f"Breather {number - 1}")
            self._meet_obstacles()
            self._note_pools(f"Obstacles {number}")
            self._stage.change_scene()
            self._fight(self._muster(led=fights > 1 and number == fights))
            self._note_pools(f"Fight {number}")
        self.tally["wounds"] = sum(scoundrel.wounds for scoundrel in self._party)
        self.tally["out"] = len(self._party) - len(_standing(self._party))
        self.tally["lasted"] = len(self._party) - len(self._ran_dry)
        return self

    def _meet_obstacles(self) -> None:
        luck = self._stage.luck
        for scoundrel in self._party * self._setting.obstacles:
            approach, cost = luck.randrange(3), luck.choice(self._setting.costs)
            if not scoundrel.is_out():
                paid = payment(scoundrel, approach, cost)
                self._count(scoundrel, paid, scoundrel.spend(only(approach, paid)))

    def _muster(self, led: bool) -> list[Combatant]:
        foes = self._stage.luck.choices(self._setting.mooks, k=len(self._party))
        if led:
            foes[0] = self._stage.luck.choice(self._setting.leaders)
        return [self._stage.enter(sheet) for sheet in foes]

    def _fight(self, foes: list[Combatant]) -> None:
        if not _standing(self._party):
            return
        luck, actions = self._stage.luck, 0
        seat = luck.randrange(2)  # the party's; the sides take turns to initiate
        while (ours := _standing(self._party)) and (theirs := _standing(foes)):
            if actions == MOST_ACTIONS_EACH * len(self._party):
                self.tally["stalemates"] += 1
                break
            scoundrel, foe = luck.choice(ours), luck.choice(theirs)
            order = -1 if seat else 1
            contest = self._stage.confront(*(scoundrel, foe)[::order])
            action = self._stage.resolve(contest, self._bidders[::order])
            self._count(scoundrel, action.spent[seat], action.emptied[seat])
            actions, seat = actions + 1, 1 - seat
        won = bool(_standing(self._party)) and not _standing(foes)
        self.tally.update(fights=1, won=int(won), actions=actions)
        self.fight_lengths.append(actions)

    def _breathe(self) -> None:
        for scoundrel in _standing(self._party):
            for humour in range(3):
                scoundrel.recover(humour, full=False)

    def _count(self, scoundrel: Combatant, spent: int, emptied: list[list[int]]) -> None:
        self.tally["spent"] += spent
        for humour, _ in emptied:
            self.tally.update((COUNTS[humour], "consequences"))
            self._ran_dry.add(scoundrel)

    def _note_pools(self, moment: str) -> None:
        self.moments.append(moment)
        for scoundrel in self._party:
            for name, held in zip(COUNTS, scoundrel.humours, strict=False):
                self.tally[f"{name} at {moment}"] += held


def _standing(cast: list[Combatant]) -> list[Combatant]:
    return [character for character in cast if not character.is_out()]
