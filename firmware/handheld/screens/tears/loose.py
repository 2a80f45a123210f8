"""Loose play: this handheld is one player's dial, turned over at the same time as the rival's."""

from handheld.screens.shell.results import LAST_TIME
from handheld.screens.tears import alarms, humour_shown
from handheld.screens.tears.reveal import abridged
from handheld.screens.tears.seats import dial_bid
from handheld.screens.tears.terms import cell, change
from handheld.ui import Interrupted, font, lights
from handheld.ui.inputs import BACK, OK
from handheld.ui.widgets import menu, notice
from tablecore.tears import commands
from tablecore.tears.combatant import APPROACHES, Combatant
from tablecore.tears.facts import Loose
from tablecore.tears.game import Terms
from tablecore.tears.rules import Contest, is_fight, loose_contest, usual_terms
from tablecore.tears.story import working, wounded
from tablecore.words import worded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.ui import Flow, Next, Ui
    from tablecore.story import Story

    Action = tuple[Terms, int, bool]  # ours, the rival's Approach, and whether they are armoured

_ROWS = (
    ("Start bidding", "start"),
    ("Rival's Approach", "rival"),
    ("Suits the goal", "suited"),
    ("To Wound", "wounding"),
    ("Armour stops weapon", "armoured"),
    ("+Initiative", "initiative_modifier"),
    ("+Goal", "goal_modifier"),
    ("Go straight to the goal", "goal"),
)


def run(ui: "Ui") -> "Flow[None]":
    character, approach = Combatant.at(ui.table, ui.who), humour_shown(ui)
    terms = Terms.read(usual_terms(character, approach, is_fight(ui.table)))
    rival, armoured = approach, False
    labels = [label for label, _ in _ROWS]
    row: int | None = 0
    while True:
        others = {"start": "", "rival": APPROACHES[rival], "armoured": worded(armoured), "goal": ""}
        values = [others[name] if name in others else cell(terms, name) for _, name in _ROWS]
        row = yield from menu(ui, APPROACHES[approach] + " ", labels, row or 0, values)
        if row is None:
            return
        action = ui.memory["loose"] = terms, rival, armoured
        label, name = _ROWS[row]
        if name == "goal":
            yield from _after_initiative(ui)
            return
        if name == "start" and not ui.table.house["initiative_bid"]:
            if (yield from _compare(ui, action)):
                yield from _after_initiative(ui)
                return
        elif name == "start":
            if (yield from _bid(ui, action, "initiative")):
                return
        elif name == "rival":
            rival = (rival + 1) % 3
        elif name == "armoured":
            armoured = not armoured
        else:
            terms = yield from change(ui, terms, name, label)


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


def _compare(ui: "Ui", action: "Action") -> "Flow[bool]":
    """With no bid for initiative, the two players tell each other their bonuses."""
    contest = loose_contest(ui.table, action[0], action[1], action[2], "initiative")
    slowed = ", and you are Slowed" * contest.sides[0].character.slowed
    text = "Yours is %d%s. The Slowed yield. Else the higher acts, and a tie goes to the initiator."
    return notice(
        ui, "Initiative ", text % (sum(contest.bonuses(0)), slowed), "OK:go on  Back:terms"
    )


def _after_initiative(ui: "Ui") -> "Flow[None]":
    labels = ("I won: bid for my goal", "I lost: bid to defend", "Stop here")
    while "loose" in ui.memory:
        index = yield from menu(ui, "Initiative ", labels)
        if index is None or index == 2:
            return
        if (yield from _bid(ui, ui.memory["loose"], "defender" if index else "actor")):
            return


def _after_goal(ui: "Ui", facts: Loose, story: "Story") -> "Flow[None]":
    keeps_bid, defending = may_be_refunded(ui, facts), facts.round == "defender"
    if not keeps_bid and not defending:
        return
    labels = ("I won", "I lost", "I lost, and take a Wound")[: 3 if defending else 2]
    hints = "↻  OK:choose  Back:my total"
    while (index := (yield from menu(ui, "Goal ", labels, hints=hints))) is None:
        yield from _total(ui, facts, "OK:go on")
    if keeps_bid and index:
        yield from ui.send(commands.concede, story.event.number, index == 2)
    elif keeps_bid:
        yield from alarms.sound(ui, "Consequence ", story)
    elif index == 2:
        yield from ui.send(commands.wound, facts.who)


def _bid(ui: "Ui", action: "Action", role: str) -> "Flow[bool]":
    """The bid stays in this screen's RAM, and costs nothing, until it is shown."""
    terms, rival, armoured = action
    dropped = False
    while True:
        contest = loose_contest(ui.table, terms, rival, armoured, role)
        try:
            bid = yield from ui.during(_unchanged(ui), _seal(ui, contest, dropped))
        except Interrupted:
            if not ui.applies():
                raise
            dropped = True
            ui.drop_input()
            continue
        if bid is not None:
            yield from ui.send(commands.loose, terms.stored(), rival, armoured, role, bid)
        return bid is not None


def _unchanged(ui: "Ui") -> "Callable[[], bool]":
    """A bid rests on the counts that its dial showed."""
    count = ui.table.count
    return lambda: ui.table.count == count


def _seal(ui: "Ui", contest: Contest, dropped: bool) -> "Flow[list[int] | None]":
    while bid := (yield from dial_bid(ui, contest, 0, dropped)):
        key, dropped = None, False
        while key not in (OK, BACK):
            canvas = ui.page("Loose ", "OK:show  Back:withdraw")
            canvas.sprite(2, font.double("🔒 Sealed"))
            canvas.centre(5, "Show it when the rival does")
            ui.glow(lights.SEALED)
            key = yield from ui.read()
        if key == OK:
            break
    return bid
