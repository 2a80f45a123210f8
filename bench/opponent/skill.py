"""How well the automatic opponent bids. docs/balance.md defines each solved game."""

from collections.abc import Iterable, Iterator
from itertools import product
from statistics import fmean

from bench import Figure, information, judged
from bench.opponent import rivals
from bench.opponent.auction import (
    STAKES,
    Auction,
    Cost,
    guaranteed_over_action,
    points_alone,
    spread,
    with_consequences,
)
from tablecore.tears.game import SCENES
from tablecore.tears.rules import Contest
from tabledial.games.tears.economy.estimate import Measure
from tabledial.games.tears.economy.play import Stage
from tabledial.games.tears.economy.setting import Setting

MOST_GAIN = 0.03
ROLES = (0, 1)
ACTIONS = 4000
DUELS = 300
LEAD = Measure("lead", "trials", "Lead")
WON = Measure("won", "trials", "Duels won", is_share=True)


def measure() -> Iterator[Figure]:
    yield from _best_responses()
    yield _whole_action()
    temperaments = " / ".join(STAKES)
    for name, rival in {**rivals.SIMPLE, "half-of-paired": rivals.half_of_paired}.items():
        leads = [LEAD.of(rivals.actions(rival, each, ACTIONS)) for each in STAKES]
        title = f"Lead over {name}, points an action ({temperaments})"
        value = " / ".join(LEAD.show(lead, signed=True) for lead in leads)
        if name in rivals.SIMPLE:
            yield judged(title, value, "each interval above 0", all(lead.low > 0 for lead in leads))
        else:
            yield information(title, value)
    for name, rival in rivals.SIMPLE.items():
        shares = (WON.show(WON.of(rivals.duels(rival, each, DUELS))) for each in STAKES)
        yield information(f"Duels won against {name} ({temperaments})", " / ".join(shares))


def _best_responses() -> Iterator[Figure]:
    games: dict[str, tuple[Iterable[Contest], Cost]] = {
        "Consequences priced, 1 to 30 held": (
            spread(1, 1000, ROLES, loser_pays=True),
            with_consequences,
        ),
        "points alone, 10 to 30 held": (
            spread(2, 300, ROLES, least_held=10, loser_pays=True),
            points_alone,
        ),
        "only the winner pays": (spread(3, 300, ROLES, loser_pays=False), with_consequences),
    }
    for name, (contests, cost) in games.items():
        gains = _gains(contests, cost)
        yield judged(
            f"Best response's gain on the goal bid: {name}",
            _summary(gains),
            f"at most {MOST_GAIN:.0%} of the stake",
            max(gains) <= MOST_GAIN,
        )
    yield information(
        "Best response's gain on the goal bid: Wounds and all else free, 1 to 30 held",
        _summary(_gains(spread(4, 300, ROLES, loser_pays=True), points_alone)),
    )


def _gains(contests: Iterable[Contest], cost: Cost) -> list[float]:
    return [Auction(each, seat, cost).exploitability() for each in contests for seat in (0, 1)]


def _whole_action() -> Figure:
    """What the two seats are guaranteed would sum to 0 if both played perfectly."""
    gains = []
    for (temperament, stake), scene in product(STAKES.items(), SCENES):
        setting, stage = Setting.of(None, temperament, {}), Stage({}, f"{temperament} {scene}")
        stage.table.set("scene", scene)
        for foes in (setting.party, setting.mooks):
            scoundrel, rival = stage.luck.choice(setting.party), stage.luck.choice(foes)
            contest = stage.confront(stage.enter(scoundrel), stage.enter(rival))
            contest.sides[1].character.temperament = temperament
            gains.append(-fmean(guaranteed_over_action(contest, seat) for seat in (0, 1)) / stake)
    return information("Best response's gain over both rounds of an action", _summary(gains))


def _summary(gains: list[float]) -> str:
    return f"worst {max(gains):z.1%}, mean {fmean(gains):z.1%}, of {len(gains):,}"
