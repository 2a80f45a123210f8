"""What the menu offers in Blood, Sweat & Tears."""

from handheld.screens import verbs
from handheld.screens.catalog import SHIFT_COUNTER, load
from handheld.screens.tears import help
from handheld.ui.values import number
from handheld.ui.widgets import menu, notice, pick
from tablecore.characters.party import MOST_COUNTERS
from tablecore.common.counters.counters import of_table
from tablecore.tears.combatant import (
    APPROACHES,
    COUNT_LABELS,
    COUNTS,
    HUMOURS,
    TOP_REPUTATION,
    Combatant,
)
from tablecore.tears.game import SCENES
from tablecore.words import worded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Screen, Task, Ui


def _shifting(slot: int) -> "Screen":
    return lambda ui: load(SHIFT_COUNTER)(ui, slot)


_SHIFTS = [_shifting(slot) for slot in range(MOST_COUNTERS)]  # a menu knows its rows by these


def items(ui: "Ui") -> "list[tuple[str, Task]]":
    character = Combatant.at(ui.table, ui.who)
    name = ui.fit(character.name, 40)
    listed: list[tuple[str, Task]] = [
        ("%s: %s" % (name, each.name), _SHIFTS[each.slot]) for each in of_table(ui.table)
    ]
    listed += [
        ("Add mooks", _add_mooks),
        ("Set the scene", _set_scene),
        ("Party recovery", _recover_party),
        ("Correct " + character.name, _correct),
    ]
    if character.kind == "mook" and not character.is_out():
        listed.append(("Band mooks into a unit", _band))
    return listed + [("Help", help.overview)]


def _set_scene(ui: "Ui") -> "Flow[None]":
    scenes = SCENES + (None,)
    labels = ["%s: favours %s" % (worded(scene), each) for scene, each in zip(SCENES, APPROACHES)]
    was_calm = "calm" in ui.table.state
    labels += ["None", "Make it a fight" if was_calm else "No fight: a chase, a talk"]
    index = yield from menu(ui, "Scene ", labels, scenes.index(ui.table.state.get("scene")))
    if index == len(scenes):
        yield from ui.send(verbs.fight, was_calm)
    elif index is not None and scenes[index] != ui.table.state.get("scene"):
        yield from ui.send(verbs.scene, scenes[index])


def _recover_party(ui: "Ui") -> "Flow[None]":
    def party() -> list[int]:
        return [each.who for each in Combatant.everyone(ui.table) if each.is_party()]

    if not party():
        yield from notice(ui, "Party recovery ", "Nobody of the party is on stage.")
        return
    humours = ("all three",) + HUMOURS
    labels = [size + humour for size in ("Small: ", "Full: ") for humour in humours]
    index = yield from menu(ui, "The party ", labels, hints="↻  OK:recover  Back:leave")
    if index is not None:
        full, which = divmod(index, len(humours))
        chosen = [which - 1] if which else [0, 1, 2]
        yield from ui.send(verbs.recover, party(), chosen, bool(full))


def _correct(ui: "Ui") -> "Flow[None]":
    def listing() -> list[tuple[int, str, str]]:
        character = Combatant.at(ui.table, ui.who)
        values = [str(count) for count in character.counts()]
        values[COUNTS.index("slowed")] = worded(character.slowed)
        return [(row, COUNT_LABELS[row], value) for row, value in enumerate(values)]

    row = None
    while True:
        title = Combatant.at(ui.table, ui.who).name + " "
        row = yield from pick(ui, title, listing, row, "↻  OK:change  Back:done")
        if row is None:
            return
        character = Combatant.at(ui.table, ui.who)
        counts = character.counts()
        if COUNTS[row] == "slowed":
            new: int | None = 1 - counts[row]
        else:
            tops = [character.maximum(humour) for humour in range(3)]
            top = (tops + [character.wound_limit, 1, TOP_REPUTATION])[row]
            new = yield from number(ui, COUNT_LABELS[row] + " ", counts[row], int(row < 3), top)
        if new not in (None, Combatant.at(ui.table, ui.who).counts()[row]):
            yield from ui.send(verbs.correct, ui.who, {COUNTS[row]: new})


def _add_mooks(ui: "Ui") -> "Flow[None]":
    from handheld.screens.tears import mooks

    return mooks.run(ui)


def _band(ui: "Ui") -> "Flow[None]":
    from handheld.screens.tears import banding

    return banding.run(ui)
