"""The Host's chores."""

from handheld import font
from handheld.canvas import CENTRE
from handheld.screens.widgets import choose, confirm, menu, notice, number, word
from handheld.ui import BACK, HUMOUR_KEYS, OK, ROLL, TURN
from tablecore import sheets
from tablecore.character import APPROACHES, COUNTS, HUMOURS, SCENES, SHEET, WEAPONS
from tablecore.table import MOST_CHARACTERS
from tablecore.tears import only

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from handheld.ui import Flow, Ui

_MOOK_NAMES = ("Thug", "Cutthroat", "Sneak")


def listed(ui: "Ui") -> "list[tuple[str, Callable[[Ui], Flow[None]]]]":
    return [
        ("Add mooks", _add_mooks),
        ("Set the scene", _set_scene),
        ("Party recovery", _recover_party),
        ("End scene", _end_scene),
        ("Correct " + ui.table.character(ui.who).name, _correct),
        ("Help", _help),
    ]


def _template(ui: "Ui", approach: int) -> "dict[str, Any]":
    """The one last used for that Approach."""
    stored = ui.table.state.get("template%d" % approach)
    if stored:
        return dict(zip(SHEET, stored))
    sheet = sheets.usual("mook")
    sheet.update(name=_MOOK_NAMES[approach], ratings=only(approach, 2), weapon=WEAPONS[approach])
    return sheet


def _add_mooks(ui: "Ui") -> "Flow[None]":
    chosen = ui.table.character(ui.who)
    template = _template(ui, 0)
    if chosen.kind == "mook":
        template = chosen.sheet()
        template["name"] = chosen.name.rstrip("0123456789").strip() or chosen.name
    room = max(1, MOST_CHARACTERS - len(ui.table.cast()))
    count = min(3, room)
    while True:
        rating = max(template["ratings"])
        canvas = ui.page("Add mooks ", "↻  OK:add  Back:leave")
        canvas.sprite(2, font.large(str(count)), 20)
        canvas.text(1, "How many", 21, CENTRE)
        canvas.text(1, template["name"] + " ⚙" * bool(template["temperament"]), 50, room=78)
        canvas.text(2, "%s %d" % (APPROACHES[template["ratings"].index(rating)], rating), 50)
        canvas.text(3, "Pools of %d" % template["pool"], 50)
        canvas.text(4, "Out at %d†" % template["wound_limit"], 50)
        canvas.centre(6, "BST:template  Roll:edit it")
        key = yield from ui.read()
        if key == TURN:
            count = min(room, max(1, count + ui.clicks))
        elif key in HUMOUR_KEYS:
            template = _template(ui, HUMOUR_KEYS.index(key))
        elif key == ROLL:
            from handheld.screens import editor

            template = (yield from editor.fill_in(ui, template, fixed_kind=True)) or template
        elif key in (OK, BACK):
            if key == OK:
                yield from ui.send("mooks", template, count)
            return


def _set_scene(ui: "Ui") -> "Flow[None]":
    def label(scene: "str | None") -> str:
        return (
            "%s: favours %s" % (word(scene), APPROACHES[SCENES.index(scene)]) if scene else "None"
        )

    current = ui.table.state.get("scene")
    scene = yield from choose(ui, "Scene ", SCENES + (None,), current, label)
    if scene != current:
        yield from ui.send("scene", scene)


def _recover_party(ui: "Ui") -> "Flow[None]":
    party = [each.who for each in ui.table.characters() if each.kind == "scoundrel"]
    if not party:
        yield from notice(ui, "Party recovery ", "There is no scoundrel at the table.")
        return
    humours = ("all three",) + HUMOURS
    labels = [size + humour for size in ("Small: ", "Full: ") for humour in humours]
    index = yield from menu(ui, "Every scoundrel ", labels, hints="↻  OK:recover  Back:leave")
    if index is not None:
        full, which = divmod(index, len(humours))
        yield from ui.send("recover", party, [which - 1] if which else [0, 1, 2], bool(full))


def _end_scene(ui: "Ui") -> "Flow[None]":
    mooks = sum(each.kind == "mook" for each in ui.table.characters())
    text = "Mooks who retire: %d. Everyone else stays as they are." % mooks
    if (yield from confirm(ui, "End scene ", text, "end it")):
        yield from ui.send("end_scene")


def _correct(ui: "Ui") -> "Flow[None]":
    from tablecore.commands.party import TOP_REPUTATION

    labels = HUMOURS + ("Wounds", "Slowed", "Reputation lost")
    row: int | None = 0
    while True:
        character = ui.table.character(ui.who)
        counts = character.counts()
        values = [str(count) for count in counts]
        values[4] = word(character.slowed)
        hints = "↻  OK:change  Back:done"
        row = yield from menu(ui, character.name + " ", labels, row or 0, values, hints)
        if row is None:
            return
        if COUNTS[row] == "slowed":
            new: int | None = 1 - counts[row]
        else:
            tops = [character.maximum(humour) for humour in range(3)]
            top = (tops + [character.wound_limit, 1, TOP_REPUTATION])[row]
            new = yield from number(ui, labels[row] + " ", counts[row], int(row < 3), top)
        if new is not None and new != counts[row]:
            yield from ui.send("correct", ui.who, {COUNTS[row]: new})


def _help(ui: "Ui") -> "Flow[None]":
    from handheld.screens.tears.rules import OVERVIEW

    yield from notice(ui, "Help ", OVERVIEW, "OK:back")
