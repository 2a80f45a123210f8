"""Several numbered mooks from one template."""

from handheld.screens import verbs
from handheld.screens.characters.editor import Form
from handheld.screens.tears import recalled
from handheld.ui import font, work
from handheld.ui.canvas import CENTRE
from handheld.ui.inputs import BACK, HUMOUR_KEYS, OK, ROLL, TURN
from tablecore import keys
from tablecore.characters import sheets
from tablecore.characters.party import MOST_CHARACTERS
from tablecore.protocol.codec import at_hand
from tablecore.tears.combatant import APPROACHES, WEAPONS, Combatant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.ui import Flow, Ui

_MOOK_NAMES = ("Thug", "Cutthroat", "Sneak")


def _draw_template(ui: "Ui", template: "dict[str, Any]", hints: str) -> None:
    rating = max(template["ratings"])
    canvas = ui.page("Add mooks ", "")
    canvas.text(7, hints, 18)
    canvas.text(7, "Back:leave", 66)
    canvas.text(1, "How many", 21, CENTRE)
    canvas.text(1, template["name"] + " ⚙" * bool(template["temperament"]), 50, room=78)
    canvas.text(2, "%s %d" % (APPROACHES[template["ratings"].index(rating)], rating), 50)
    canvas.text(3, "Pools of %d" % template["pool"], 50)
    canvas.text(4, "Out at %d†" % template["wound_limit"], 50)
    canvas.centre(6, "BST:template  Roll:edit it")


def _template(ui: "Ui", approach: int) -> "dict[str, Any]":
    """The one last used for that Approach."""
    stored = ui.table.state.get(keys.TEMPLATE + str(approach))
    if stored:
        return sheets.unpacked(at_hand(stored))
    sheet = sheets.usual("mook")
    ratings = [2 * (each == approach) for each in range(3)]
    sheet.update(name=_MOOK_NAMES[approach], ratings=ratings, weapon=WEAPONS[approach])
    return sheet


def run(ui: "Ui") -> "Flow[None]":
    return work.kept(ui, _add(ui))


def _add(ui: "Ui") -> "Flow[None]":
    chosen = Combatant.at(ui.table, ui.who)
    source, template = keys.TEMPLATE + "0", _template(ui, 0)  # edits are remembered by source
    if chosen.kind == "mook":
        template = chosen.sheet()
        template["name"] = chosen.name.rstrip("0123456789").strip() or chosen.name
        source = "template of " + template["name"]
    edited = recalled(ui).templates = recalled(ui).templates or {}
    count, key = 3, None
    is_chosen = False  # OK alone, from home, must add nobody
    while True:
        if key != TURN:
            room = max(1, MOST_CHARACTERS - len(ui.table.cast()))
            count, template = min(count, room), edited.get(source, template)
        if key != TURN or not ui.canvas.recall(is_chosen):
            _draw_template(ui, template, "↻  " * (room > 1) + "OK:add" * is_chosen)
            ui.canvas.keep(is_chosen)
        ui.canvas.sprite(2, font.large_numeral(count) if is_chosen else font.large("?"), 20)
        key = yield from ui.read()
        is_chosen = is_chosen or key not in (None, OK)
        if key == TURN:
            count = min(room, max(1, count + ui.clicks))
        elif key in HUMOUR_KEYS:
            approach = HUMOUR_KEYS.index(key)
            source, template = keys.TEMPLATE + str(approach), _template(ui, approach)
        elif key == ROLL:
            if sheet := (yield from _edit(ui, template)):
                edited[source] = sheet
        elif key == BACK or (key == OK and is_chosen):
            if key == OK:
                yield from ui.send(verbs.mooks, template, count)
                edited.pop(source, None)  # the table has it from here on
            return


def _edit(ui: "Ui", template: "dict[str, Any]") -> "Flow[dict[str, Any] | None]":
    form = Form(ui, lambda _: template)
    return form.sheet() if (yield from form.fill_in(fixed_kind=True)) else None
