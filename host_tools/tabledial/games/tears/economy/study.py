"""The experiments, and their findings."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from tablecore.dice.source import Dice
from tablecore.games import RULES, House
from tablecore.tears.combatant import COUNTS, HUMOURS, SWEAT, TEARS
from tablecore.tears.opponent import choose_bid
from tablecore.tears.rules import Contest
from tabledial.games.tears.economy import edges
from tabledial.games.tears.economy.estimate import Estimate, Measure, Trials
from tabledial.games.tears.economy.play import Bidder, Day, Stage, Tally
from tabledial.games.tears.economy.setting import BIDDING_RULES, Setting, spelled

ACTIONS_PER_DAY = 8  # single actions are cheap, so each edge is tried this many times as often

WOUNDS = Measure("wounds", "scoundrels", "Wounds")
WON = Measure("won", "fights", "Fights won", is_share=True)
DAY = (
    Measure("blood", "scoundrels", "Blood runs out (a Wound), for each scoundrel"),
    Measure("sweat", "scoundrels", "Sweat runs out (Slowed), for each scoundrel"),
    Measure("tears", "scoundrels", "Tears run out (reputation), for each scoundrel"),
    Measure("lasted", "scoundrels", "Scoundrels whose pools all last the day", is_share=True),
    Measure("spent", "scoundrels", "Points that a scoundrel spends"),
    Measure("wounds", "scoundrels", "Wounds that a scoundrel takes"),
    Measure("out", "scoundrels", "Scoundrels out by nightfall", is_share=True),
    Measure("actions", "fights", "Opposed actions in a fight"),
    WON,
    Measure("stalemates", "fights", "Fights given up as stalemates", is_share=True),
)
CHANGES = (
    WOUNDS,
    Measure("consequences", "scoundrels", "Consequences"),
    WON,
    Measure("actions", "fights", "Fight length"),
)
EDGE = (
    Measure("acted", "actions", "Is the actor", is_share=True),
    Measure("dealt", "actions", "Wounds rival", is_share=True),
    Measure("taken", "actions", "Is wounded", is_share=True),
    Measure("spent", "actions", "Points spent"),
    Measure("worth", "actions", "Net points"),
)

Results = dict[Measure, Estimate]


@dataclass(frozen=True)
class Trick:
    """A way to use the loophole, and what it changes while that is open, and once it is closed."""

    name: str
    by_party: bool
    open: Results
    closed: Results

    def pays(self, results: Results) -> bool:
        """Whether it moves Wounds or victories its user's way, by more than luck would."""
        wounds, won = results[WOUNDS], results[WON]
        if self.by_party:
            return wounds.high < 0 or won.low > 0
        return wounds.low > 0 or won.high < 0


@dataclass(frozen=True)
class Findings:
    setting: Setting
    seed: int
    days: int
    day: Results
    pools: dict[str, Results]  # by moment of the day
    fight_lengths: Counter[int]
    edges: dict[str, Results]
    house_rules: dict[str, Results]
    tricks: list[Trick]


def dumping(humour: int, kind: str) -> Bidder:
    """Characters of this kind add all of one Humour to every goal bid, for the refill."""

    def bid(contest: Contest, seat: int, dice: Dice) -> list[int]:
        points, character = choose_bid(contest, seat, dice), contest.sides[seat].character
        if contest.actor is not None and character.kind == kind:
            points[humour] = max(points[humour], character.humours[humour])
        return points

    return bid


# Each is the party's way to bid, and the foes'.
_TRICKS = {
    "Party dumps Sweat": (dumping(SWEAT, "scoundrel"), choose_bid),
    "Mooks dump Tears": (choose_bid, dumping(TEARS, "mook")),
}
_EDGES: dict[str, edges.Edge] = {"Initiative": edges.initiative, "Supremacy": edges.supremacy}


class Study:
    """`advance` is called `steps` times, as the work goes on."""

    def __init__(self, setting: Setting, seed: int, days: int) -> None:
        self._setting = setting
        self._seed = seed
        self._days = days
        self.steps = days * (1 + len(BIDDING_RULES) + 2 * len(_TRICKS) + 2 * len(_EDGES))

    def run(self, advance: Callable[[], None] = lambda: None) -> Findings:
        house = House(dict(self._setting.house))
        days = self._play(advance, {})
        usual = _tallies(days)
        varied = {
            (rule, choice): _tallies(self._play(advance, {rule: choice}))
            for rule in BIDDING_RULES
            for choice in RULES[rule]
            if choice != house[rule]
        }
        tricks = []
        for name, bidders in _TRICKS.items():
            open_, closed = (
                _changes(
                    CHANGES,
                    varied.get(("free_refills", free), usual),
                    _tallies(self._play(advance, {"free_refills": free}, *bidders)),
                )
                for free in (True, False)
            )
            tricks.append(Trick(name, bidders[0] is not choose_bid, open_, closed))
        return Findings(
            self._setting,
            self._seed,
            self._days,
            day={measure: measure.of(usual) for measure in DAY},
            pools={moment: _pools(moment, usual) for moment in days[0].moments},
            fight_lengths=Counter(length for day in days for length in day.fight_lengths),
            edges={name: self._worth(advance, edge) for name, edge in _EDGES.items()},
            house_rules={spelled(*key): _changes(CHANGES, usual, varied[key]) for key in varied},
            tricks=tricks,
        )

    def _play(
        self, advance: Callable[[], None], rules: dict[str, object], *bidders: Bidder
    ) -> list[Day]:
        setting = replace(self._setting, house={**self._setting.house, **rules})
        days = []
        for number in range(self._days):
            days.append(Day(setting, f"{self._seed} day {number}", *bidders).play())
            advance()
        return days

    def _worth(self, advance: Callable[[], None], edge: edges.Edge) -> Results:
        trials: dict[bool, list[Tally]] = {False: [], True: []}
        for has_it, tallies in trials.items():
            for number in range(self._days):
                for repeat in range(ACTIONS_PER_DAY):
                    stage = Stage(self._setting.house, f"{self._seed} action {number} {repeat}")
                    tallies.append(edge(stage, self._setting, has_it))
                advance()
        return _changes(EDGE, trials[False], trials[True])


def _tallies(days: list[Day]) -> list[Tally]:
    return [day.tally for day in days]


def _changes(measures: Sequence[Measure], before: Trials, after: Trials) -> Results:
    return {measure: measure.change(before, after) for measure in measures}


def _pools(moment: str, trials: Trials) -> Results:
    measures = [
        Measure(f"{count} at {moment}", "scoundrels", humour)
        for count, humour in zip(COUNTS, HUMOURS, strict=False)
    ]
    return {measure: measure.of(trials) for measure in measures}
