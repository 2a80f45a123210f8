"""The two seats of an opposed action, as the bidding screens need them."""

from handheld.canvas import fit, width
from handheld.screens.tears import WARNINGS
from tablecore.character import HUMOURS
from tablecore.tears import Contest, only

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui


class ActionSeats:
    def __init__(self, ui: "Ui") -> None:
        self._ui = ui
        contest = self._contest = Contest.at(ui.table)
        self.names = [side.character.name for side in contest.sides]
        self.title = "Initiative " if contest.actor is None else "Goal "
        self.standing = (
            "" if contest.actor is None else "%s is the actor" % fit(self.names[contest.actor], 70)
        )
        sealed = ui.node.round()[1]
        # An automatic seat is sealed from the start, unless the random source is stuck.
        self._manual = [
            (seat, side.character.who)
            for seat, side in enumerate(contest.sides)
            if not (side.character.temperament and (seat in sealed or not ui.node.keeper))
        ]

    def here(self) -> list[int]:
        return [seat for seat, who in self._manual if self._ui.node.runs(who)]

    def dial(self, seat: int) -> "Flow[list[int] | None]":
        return dial_bid(self._ui, self._contest, seat)

    def rules(self) -> str:
        return _rules(self._contest)


def dial_bid(ui: "Ui", contest: Contest, seat: int) -> "Flow[list[int] | None]":
    from handheld.screens.dial import Wheel, dial

    character, approach = contest.sides[seat].character, contest.sides[seat].approach
    limits, is_goal = contest.limits(seat), contest.actor is not None
    wheels = []
    for humour in range(3) if is_goal else (approach,):
        label = HUMOURS[humour] + ("×2" if is_goal and humour == approach else "")
        if character.slowed and not is_goal:
            label += " ⌛ %d at most" % limits[humour]
        warning = WARNINGS[character.consequence(humour)]
        wheels.append(Wheel(label, limits[humour], character.humours[humour], warning))

    def whole_bid(dialled: list[int]) -> list[int]:
        return dialled if is_goal else only(approach, dialled[0])

    role = ": init." if not is_goal else " acts" if seat == contest.actor else " defends"
    dialled = yield from dial(
        ui,
        fit(character.name, 85 - width(role)) + role,
        wheels,
        approach if is_goal else 0,
        lambda points: contest.total(seat, whole_bid(points)),
        lambda: _rules(contest),
    )
    return None if dialled is None else whole_bid(dialled)


def _rules(contest: Contest) -> str:
    from handheld.screens.tears import rules

    return rules.of_bid(contest)
