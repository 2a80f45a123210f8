"""Simple ways to bid, and how the automatic opponent fares against them."""

from bench.opponent.auction import STAKES, with_consequences
from tablecore.dice.source import Dice
from tablecore.tears.combatant import Combatant
from tablecore.tears.opponent import choose_bid
from tablecore.tears.rules import Contest, only
from tabledial.games.tears.economy.play import MOST_ACTIONS_EACH, Bidder, Stage, Tally
from tabledial.games.tears.economy.setting import Setting

SIMPLE: dict[str, Bidder] = {
    "always-zero": lambda contest, seat, dice: [0, 0, 0],
    "all-in": lambda contest, seat, dice: contest.limits(seat),
    "uniform": lambda contest, seat, dice: [dice.below(most + 1) for most in contest.limits(seat)],
    "half-pool": lambda contest, seat, dice: [most // 2 for most in contest.limits(seat)],
}


def half_of_paired(contest: Contest, seat: int, _dice: Dice) -> list[int]:
    approach = contest.sides[seat].approach
    return only(approach, contest.limits(seat)[approach] // 2)


def actions(rival: Bidder, temperament: str, count: int) -> list[Tally]:
    """`lead` is the stake for each goal, less costs, for the opponent and against the rival."""
    setting, stake = Setting.of(None, temperament, {}), STAKES[temperament]
    tallies = []
    for number in range(count):
        stage, twins = _twins(setting, number)
        seat, tally = number % 2, Tally(trials=1)
        bidders = (_charged(choose_bid, stake, tally, -1), _charged(rival, stake, tally, +1))
        action = stage.resolve(stage.confront(*twins), bidders[:: -1 if seat else 1])
        if action.achiever is not None:
            tally["lead"] += stake if action.achiever == seat else -stake
        tallies.append(tally)
    return tallies


def duels(rival: Bidder, temperament: str, count: int) -> list[Tally]:
    """Action after action until someone is out. Only Wounds count here."""
    setting = Setting.of(None, temperament, {})
    tallies = []
    for number in range(count):
        stage, twins = _twins(setting, number)
        for turn in range(number, number + 4 * MOST_ACTIONS_EACH):
            order = -1 if turn % 2 else 1
            stage.resolve(stage.confront(*twins[::order]), (choose_bid, rival)[::order])
            if any(twin.is_out() for twin in twins):
                break
        tallies.append(Tally(trials=1, won=int(twins[1].is_out() and not twins[0].is_out())))
    return tallies


def _twins(setting: Setting, number: int) -> tuple[Stage, list[Combatant]]:
    stage = Stage({}, f"twins {number}")
    stage.change_scene()
    sheet = stage.luck.choice(setting.party)
    return stage, [stage.enter(sheet), stage.enter(sheet)]


def _charged(bidder: Bidder, stake: int, tally: Tally, sign: int) -> Bidder:
    def bid(contest: Contest, seat: int, dice: Dice) -> list[int]:
        points = bidder(contest, seat, dice)
        tally["lead"] += sign * with_consequences(contest.sides[seat].character, points, stake)
        return points

    return bid
