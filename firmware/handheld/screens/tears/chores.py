"""The Host's chores."""

from handheld.screens.widgets import choose, confirm, menu, notice, number, word
from tablecore.character import APPROACHES, COUNTS, HUMOURS, SCENES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui


def set_scene(ui: "Ui") -> "Flow[None]":
    def label(scene: "str | None") -> str:
        return (
            "%s: favours %s" % (word(scene), APPROACHES[SCENES.index(scene)]) if scene else "None"
        )

    current = ui.table.state.get("scene")
    scene = yield from choose(ui, "Scene ", SCENES + (None,), current, label)
    if scene != current:
        yield from ui.send("scene", scene)


def recover_party(ui: "Ui") -> "Flow[None]":
    party = [each.who for each in ui.table.everyone() if each.kind == "scoundrel"]
    if not party:
        yield from notice(ui, "Party recovery ", "There is no scoundrel at the table.")
        return
    humours = ("all three",) + HUMOURS
    labels = [size + humour for size in ("Small: ", "Full: ") for humour in humours]
    index = yield from menu(ui, "Every scoundrel ", labels, hints="↻  OK:recover  Back:leave")
    if index is not None:
        full, which = divmod(index, len(humours))
        yield from ui.send("recover", party, [which - 1] if which else [0, 1, 2], bool(full))


def end_scene(ui: "Ui") -> "Flow[None]":
    mooks = sum(each.kind == "mook" for each in ui.table.everyone())
    text = "Mooks who retire: %d. Everyone else stays as they are." % mooks
    if (yield from confirm(ui, "End scene ", text, "end it")):
        yield from ui.send("end_scene")


def correct(ui: "Ui") -> "Flow[None]":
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
