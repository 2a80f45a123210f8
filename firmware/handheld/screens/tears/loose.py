"""Loose play: one player's total, and what came of it."""

from handheld.screens import verbs
from handheld.screens.shell.results import LAST_TIME
from handheld.screens.tears import abridged, alarms
from handheld.ui import font, lights
from handheld.ui.inputs import OK
from handheld.ui.widgets import menu
from tablecore.tears.combatant import Combatant
from tablecore.tears.facts import Loose
from tablecore.tears.story import working, wounded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Next, Ui
    from tablecore.story import Story


def show(ui: "Ui", facts: Loose, story: "Story") -> "Flow[Next]":
    ui.drop_input()
    yield from _total(ui, facts, "OK:go on")
    if facts.round != "initiative":
        return lambda ui: _after_goal(ui, facts, story)
    has_fallen = any(out for _, _, out in wounded(story))
    return None if has_fallen else _after_initiative


def remind(ui: "Ui", facts: Loose, story: "Story") -> "Flow[None]":
    """A win leaves no event, so there is no telling whether the question was answered."""
    yield from _total(ui, facts, LAST_TIME)
    if not may_be_refunded(ui, facts):
        yield from alarms.sound(ui, "Last time ", story)
    if facts.round != "initiative":
        yield from _after_goal(ui, facts, story)


def _total(ui: "Ui", facts: Loose, hints: str) -> "Flow[None]":
    terms = working(facts.round != "initiative", facts.approach, facts.bid, facts.bonuses)
    while True:
        ui.page(abridged(terms) + " ", hints).sprite(1, font.huge(str(facts.total)))
        ui.glow(lights.arc(12, lights.HUMOURS[facts.approach]))
        if (yield from ui.read()) == OK:
            return


def may_be_refunded(ui: "Ui", facts: Loose) -> bool:
    return facts.round != "initiative" and not ui.table.house["loser_pays"]


def _after_goal(ui: "Ui", facts: Loose, story: "Story") -> "Flow[None]":
    keeps_bid, defending = may_be_refunded(ui, facts), facts.round == "defender"
    if not keeps_bid and not defending:
        return
    is_woundable = defending and (keeps_bid or not Combatant.at(ui.table, facts.who).is_out())
    labels = ("I won", "I lost", "I lost, and take a Wound")[: 2 + is_woundable]
    hints = "↻  OK:choose  Back:my total"
    while (index := (yield from menu(ui, "Goal ", labels, hints=hints))) is None:
        yield from _total(ui, facts, "OK:go on")
    if keeps_bid and index:
        yield from ui.send(verbs.concede, story.event.number, index == 2)
    elif keeps_bid:
        yield from alarms.sound(ui, "Consequence ", story)
    elif index == 2:
        yield from ui.send(verbs.wound, facts.who)


def _after_initiative(ui: "Ui") -> "Flow[None]":
    from handheld.screens.tears import loose_bid

    return loose_bid.after_initiative(ui)
