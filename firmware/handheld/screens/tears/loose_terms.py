"""Loose play: one player's own terms, before they bid."""

from handheld.screens.tears import recalled
from handheld.screens.tears.loose_bid import after_initiative, bid_in
from handheld.screens.tears.terms import cell, change, offered
from handheld.ui.widgets import menu, notice
from tablecore.tears.combatant import APPROACHES, Combatant
from tablecore.tears.rules import is_fight, loose_contest, usual_terms
from tablecore.tears.terms import Terms
from tablecore.words import worded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.tears.loose_bid import Action
    from handheld.ui import Flow, Ui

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
    character, approach = Combatant.at(ui.table, ui.who), recalled(ui).humour
    (terms,) = offered(ui, [Terms.read(usual_terms(character, approach, is_fight(ui.table)))])
    rival, armoured = approach, False
    labels = [label for label, _ in _ROWS]
    row: int | None = 0
    while True:
        others = {"start": "", "rival": APPROACHES[rival], "armoured": worded(armoured), "goal": ""}
        values = [others[name] if name in others else cell(terms, name) for _, name in _ROWS]
        row = yield from menu(ui, APPROACHES[approach] + " ", labels, row or 0, values)
        if row is None:
            return
        action = recalled(ui).loose = terms, rival, armoured
        label, name = _ROWS[row]
        if name == "goal":
            yield from after_initiative(ui)
            return
        if name == "start" and not ui.table.house["initiative_bid"]:
            if (yield from _compare(ui, action)):
                yield from after_initiative(ui)
                return
        elif name == "start":
            if (yield from bid_in(ui, action, "initiative")):
                return
        elif name == "rival":
            rival = (rival + 1) % 3
        elif name == "armoured":
            armoured = not armoured
        else:
            terms = yield from change(ui, terms, name, label)


def _compare(ui: "Ui", action: "Action") -> "Flow[bool]":
    """With no bid for initiative, the two players tell each other their bonuses."""
    contest = loose_contest(ui.table, action[0], action[1], action[2], "initiative")
    slowed = ", and you are Slowed" * contest.sides[0].character.slowed
    text = "Yours is %d%s. The Slowed yield. Else the higher acts, and a tie goes to the initiator."
    bonus = sum(contest.bonuses(0))
    return notice(ui, "Initiative ", text % (bonus, slowed), "OK:go on  Back:terms")
