"""Loose play: this handheld is one player's dial, turned over at the same time as the rival's."""

from handheld import font, lights
from handheld.screens import news
from handheld.screens.tears.reveal import abridged
from handheld.screens.tears.seats import dial_bid
from handheld.screens.widgets import menu, number, word
from handheld.ui import BACK, OK
from tablecore.character import APPROACHES
from tablecore.commands.loose import contest
from tablecore.story.tears import working
from tablecore.tears import TOP_MODIFIER, usual_terms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.ui import Flow, Ui
    from tablecore.story import Telling

_LABELS = (
    "Start bidding",
    "Rival's Approach",
    "Suits the goal",
    "To Wound",
    "Armour stops weapon",
    "+Initiative",
    "+Goal",
    "Go straight to the goal",
)


def run(ui: "Ui") -> "Flow[None]":
    character, approach = ui.table.character(ui.who), ui.humour
    terms, rival, armoured = usual_terms(character, approach), approach, False
    row: int | None = 0
    while True:
        values = ["", APPROACHES[rival], word(bool(terms[2])), word(bool(terms[3])), word(armoured)]
        values += ["%+d" % terms[4], "%+d" % terms[5], ""]
        row = yield from menu(ui, APPROACHES[approach] + " ", _LABELS, row or 0, values)
        if row is None:
            return
        action = ui.memory["loose"] = [terms, rival, armoured]
        if row == len(_LABELS) - 1:
            yield from _after_initiative(ui)
            return
        if row == 0:
            if (yield from _bid(ui, action, "initiative")):
                return
        elif row == 1:
            rival = (rival + 1) % 3
        elif row < 4:
            terms[row] ^= 1
        elif row == 4:
            armoured = not armoured
        else:
            new = yield from number(
                ui, _LABELS[row], terms[row - 1], -TOP_MODIFIER, TOP_MODIFIER, "%+d"
            )
            terms[row - 1] = terms[row - 1] if new is None else new


def show(ui: "Ui", event: "Telling") -> "Flow[str | None]":
    is_goal = event["round"] != "initiative"
    ui.drop_input()
    while True:
        terms = working(is_goal, event["approach"], event["bid"], event["bonuses"])
        ui.page(abridged(terms) + " ", "OK:go on").sprite(1, font.huge(str(event["total"])))
        ui.lights = lights.arc(12, lights.HUMOURS[event["approach"]])
        if (yield from ui.read()) == OK:
            ui.then = (lambda ui: _after_goal(ui, event)) if is_goal else _after_initiative
            return news.UNSETTLED if is_goal and not ui.table.house["loser_pays"] else None


def _after_initiative(ui: "Ui") -> "Flow[None]":
    labels = ("I won: bid for my goal", "I lost: bid to defend", "Stop here")
    while "loose" in ui.memory:
        index = yield from menu(ui, "Initiative ", labels)
        if index is None or index == 2:
            return
        if (yield from _bid(ui, ui.memory["loose"], "defender" if index else "actor")):
            return


def _after_goal(ui: "Ui", event: "Telling") -> "Flow[None]":
    keeps_bid, defending = not ui.table.house["loser_pays"], event["round"] == "defender"
    if not keeps_bid and not defending:
        return
    labels = ("I won", "I lost", "I lost, and take a Wound")[: 3 if defending else 2]
    index = yield from menu(ui, "Goal ", labels)
    if keeps_bid and index:
        yield from ui.send("undo", event.event.number, False)
    elif keeps_bid:
        yield from news.sound(ui, "Consequence ", event)
    if index == 2:
        yield from ui.send("wound", event["who"])


def _bid(ui: "Ui", action: "list[Any]", role: str) -> "Flow[bool]":
    """The bid stays in this screen's RAM, and costs nothing, until it is shown."""
    terms, rival, armoured = action
    while True:
        bid = yield from dial_bid(ui, contest(ui.table, terms, rival, armoured, role), 0)
        if bid is None:
            return False
        key = None
        while key not in (OK, BACK):
            canvas = ui.page("Loose ", "OK:show  Back:withdraw")
            canvas.sprite(2, font.double("🔒 Sealed"))
            canvas.centre(5, "Show it when the rival does")
            ui.lights = lights.SEALED
            key = yield from ui.read()
        if key == OK:
            yield from ui.send("loose", terms, rival, armoured, role, bid)
            return True
