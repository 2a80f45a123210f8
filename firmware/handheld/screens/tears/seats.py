"""The two seats of an opposed action, as the bidding screens need them."""

from handheld.screens.tears.warnings import foreseen
from handheld.ui.canvas import width
from tablecore.tears.combatant import HUMOURS
from tablecore.tears.rules import Contest, only

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui


class ActionSeats:
    def __init__(self, ui: "Ui") -> None:
        self._ui = ui
        contest = self._contest = Contest.at(ui.table)
        self.names = [side.character.name for side in contest.sides]
        self.title = "Initiative " if contest.actor is None else "Goal "
        self.is_half_paid = contest.actor is not None and bool(contest.house["initiative_bid"])
        actor = "" if contest.actor is None else ui.fit(self.names[contest.actor], 70)
        self.standing = actor and actor + " is the actor"
        sealed = ui.node.round()[1]
        # An automatic seat is sealed from the start, unless the random source is stuck.
        self._manual = [
            (seat, side.character.who)
            for seat, side in enumerate(contest.sides)
            if not (side.character.temperament and (seat in sealed or ui.node.role() != "keeper"))
        ]

    def here(self) -> list[int]:
        return [seat for seat, who in self._manual if self._ui.node.runs(who)]

    def dial(self, seat: int, dropped: str) -> "Flow[list[int] | None]":
        return dial_bid(self._ui, self._contest, seat, dropped)

    def help(self) -> str:
        return _help(self._contest)


def dial_bid(ui: "Ui", contest: Contest, seat: int, dropped: str) -> "Flow[list[int] | None]":
    from handheld.screens.bidding.dial import Wheel, dial  # which a reveal has no room for

    character, approach = contest.sides[seat].character, contest.sides[seat].approach
    limits, is_goal = contest.limits(seat), contest.actor is not None
    wheels = []
    humours = (0, 1, 2) if is_goal else (approach,)
    for humour in humours:
        label = HUMOURS[humour] + ("×2" if is_goal and humour == approach else "")
        if character.slowed and not is_goal:
            label += " ⌛ %d at most" % limits[humour]
        warning = foreseen(ui, character.who, humour, 1)[0]
        wheels.append(Wheel(label, limits[humour], character.humours[humour], warning))

    # Ask the rules once what each point is worth, as asking on every click is slow.
    bonus = contest.total(seat, [0, 0, 0])
    worths = [contest.total(seat, only(humour, 1)) - bonus for humour in humours]
    role = ": init." if not is_goal else " acts" if seat == contest.actor else " defends"
    dialled = yield from dial(
        ui,
        ui.fit(character.name, 85 - width(role)) + role,
        wheels,
        approach if is_goal else 0,
        lambda points: bonus + sum([each * worth for each, worth in zip(points, worths)]),
        lambda: _help(contest),
        dropped,
    )
    return dialled if is_goal or dialled is None else only(approach, dialled[0])


def _help(contest: Contest) -> str:
    from handheld.screens.tears import help

    return help.of_bid(contest)
