"""What initiative and Supremacy are worth: one action, played with the edge and without it."""

from collections.abc import Callable

from tablecore.tears.opponent import choose_bid, stake_of
from tablecore.tears.rules import Contest
from tabledial.games.tears.economy.play import Stage, Tally
from tabledial.games.tears.economy.setting import Setting

Edge = Callable[[Stage, Setting, bool], Tally]


def initiative(stage: Stage, setting: Setting, has_it: bool) -> Tally:
    """The goal bid alone, as the actor or as the defender."""
    contest, seat = _sparring(stage, setting, rival_ahead_by=stage.luck.randrange(3))
    contest.actor = seat if has_it else 1 - seat
    return _played(stage, contest, seat)


def supremacy(stage: Stage, setting: Setting, has_it: bool) -> Tally:
    """The Approaches are the same either way. A modifier takes the bonus back."""
    contest, seat = _sparring(stage, setting, rival_ahead_by=1)
    if not has_it:
        side = contest.sides[seat]
        side.initiative_modifier = -side.character.rating(side.approach)
    return _played(stage, contest, seat)


def _sparring(stage: Stage, setting: Setting, rival_ahead_by: int) -> tuple[Contest, int]:
    """Two fresh scoundrels, and the seat to watch."""
    stage.change_scene()
    pair = [stage.enter(sheet) for sheet in stage.luck.choices(setting.party, k=2)]
    seat, approach = stage.luck.randrange(2), stage.luck.randrange(3)
    approaches = [approach, approach]
    approaches[1 - seat] = (approach + rival_ahead_by) % 3
    return stage.contest(pair, approaches), seat


def _played(stage: Stage, contest: Contest, seat: int) -> Tally:
    action = stage.resolve(contest, (choose_bid, choose_bid))
    dealt, taken = int(action.achiever == seat), int(action.achiever == 1 - seat)
    worth = stake_of(contest.sides[seat].character) * (dealt - taken) - action.spent[seat]
    return Tally(
        actions=1,
        acted=int(contest.actor == seat),
        dealt=dealt,
        taken=taken,
        spent=action.spent[seat],
        worth=worth,
    )
