"""Adding to the saved rolls, renaming one and removing one. Each is saved at once."""

from handheld.screens import verbs
from handheld.screens.catalog import DICE_TO_SAVE, SPELL, load
from handheld.screens.dice import repertoire
from handheld.ui import work
from handheld.ui.widgets import confirm, menu, notice, pick
from tablecore import saved_rolls
from tablecore.characters.party import MOST_ROLLS
from tablecore.checks import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui

_NEW = ""  # which no saved roll is


def run(ui: "Ui") -> "Flow[None]":
    return work.kept(ui, _browse(ui, ui.who if ui.table.cast() else None))


def _browse(ui: "Ui", who: "int | None") -> "Flow[None]":
    """A character's, or else the handheld's own."""

    def saved() -> list[str]:
        return (
            list(ui.settings["rolls"]) if who is None else saved_rolls.of(ui.table.character(who))
        )

    def rows() -> list[tuple[str, str, str]]:
        found = [(each,) + repertoire.row(each) for each in saved()]
        return found + [(_NEW, "Add a roll…", "")] * (len(found) < MOST_ROLLS)

    title = "%s's rolls " % ui.fit(ui.table.character(who).name, 70) if who else "Saved rolls "
    while (old := (yield from pick(ui, title, rows, _NEW))) is not None:
        new = yield from _changed(ui, old) if old else _added(ui)
        if new == old:
            continue
        seen = saved()
        given = [new if each == old else each for each in seen] if old else seen + [new]
        try:
            if old and old not in seen:
                raise Refused("Someone has just changed that roll")
            if new in seen:
                raise Refused("That roll is saved already")
            rolls = [each for each in given if each]
            if who is None:
                ui.settings.save(rolls=rolls)
            else:
                yield from ui.send(verbs.edit, who, {"rolls": rolls}, {"rolls": seen})
        except Refused as reason:
            yield from notice(ui, "Not saved ", str(reason) + ".")


def _changed(ui: "Ui", old: str) -> "Flow[str]":
    """What takes its place, which is "" to remove it."""
    choice = yield from menu(ui, repertoire.row(old)[0] + " ", ("Rename", "Remove"))
    if choice is None:
        return old
    return "" if choice else (yield from _labelled(ui, old)) or old


def _added(ui: "Ui") -> "Flow[str]":
    saved = repertoire.saved(ui, ui.who)
    offered = [each[0] for each in repertoire.recent(ui) if each not in saved]
    rows = [(each,) + repertoire.row(each) for each in offered] + [(_NEW, "Dial new dice…", "")]
    chosen = yield from pick(ui, "Add a roll ", lambda: rows)
    if chosen == _NEW:
        chosen = yield from load(DICE_TO_SAVE)(ui)
    return (yield from _labelled(ui, chosen)) if chosen else ""


def _labelled(ui: "Ui", saved: str) -> "Flow[str]":
    """Empty if they think better of it."""
    dice, label = saved_rolls.parts(saved)
    room = saved_rolls.room_for_label(dice)
    if room < 1:
        yield from notice(ui, "Not saved ", "%s leaves no room for a label." % dice)
        return ""
    spelt = yield from load(SPELL)(ui, "Label", label[:room], room)
    if spelt:
        return saved_rolls.joined(dice, " ".join(spelt.split()))
    is_wanted = yield from confirm(ui, "No label ", "Save it as just %s?" % dice, "save")
    return dice if is_wanted else ""
