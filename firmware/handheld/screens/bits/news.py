"""What an event of BITS did. During a trial, each leads back to whose turn it is."""

from handheld.screens.bits import initiative, outcome
from handheld.screens.shell.results import give_way, is_latest, retell
from tablecore.bits.facts import NextTurn, Test, Trial

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Next, Ui
    from tablecore.story import Story

TOASTS = {"end_trial": "The trial is over"}


def show(ui: "Ui", story: "Story") -> "Flow[Next]":
    facts, after = story.facts, None
    if not isinstance(facts, (Test, Trial, NextTurn)) or not is_latest(ui, story):
        return None
    if isinstance(facts, Test):
        after = yield from outcome.show(ui, facts, story)
    elif isinstance(facts, Trial):
        after = yield from initiative.show(ui, facts, story)
    else:
        give_way(ui)
    return after or (_turn if "trial" in ui.table.state else None)


def remind(ui: "Ui", story: "Story") -> "Flow[None]":
    if isinstance(story.facts, (Test, Trial)):
        yield from retell(ui, story)


def _turn(ui: "Ui") -> "Flow[Next]":
    from handheld.screens.bits import turn

    return turn.run(ui)
