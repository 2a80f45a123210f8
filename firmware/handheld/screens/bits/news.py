"""What an event of BITS did. During a trial, each leads back to whose turn it is."""

from handheld.screens.shell.results import give_way, is_latest, retell
from tablecore.bits.facts import NextTurn, Test, Trial

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Next, Ui
    from tablecore.story import Telling

TOASTS = {"end_trial": "The trial is over"}


def show(ui: "Ui", told: "Telling") -> "Flow[Next]":
    facts, after = told.facts, None
    if not isinstance(facts, (Test, Trial, NextTurn)) or not is_latest(ui, told):
        return None
    if isinstance(facts, Test):
        from handheld.screens.bits import outcome

        after = yield from outcome.show(ui, facts, told)
    elif isinstance(facts, Trial):
        from handheld.screens.bits import initiative

        after = yield from initiative.show(ui, facts, told)
    else:
        give_way(ui)
    return after or (_turn if "trial" in ui.table.state else None)


def remind(ui: "Ui", told: "Telling") -> "Flow[None]":
    if isinstance(told.facts, (Test, Trial)):
        yield from retell(ui, told)


def _turn(ui: "Ui") -> "Flow[Next]":
    from handheld.screens.bits import turn

    return turn.run(ui)
