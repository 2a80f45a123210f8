"""Ways to leave the stage: at the end of a scene, for a while, or by retiring."""

from handheld.screens import verbs
from handheld.ui.widgets import confirm
from tablecore.common.scenes import commands as scenes
from tablecore.offstage import AWAY, RETIRED
from tablecore.words import listed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui

_MOST_NAMED = 3


def run(ui: "Ui") -> "Flow[None]":
    shown = None
    while shown != scenes.exits(ui.table).stored():  # it is asked again if that has changed
        leaving = scenes.exits(ui.table)
        shown = leaving.stored()
        text = _who(ui, "Cleared away", leaving.cleared) + _who(ui, "Off stage", leaving.survivors)
        if not (yield from confirm(ui, "End scene ", text + "The party stays.", "end it")):
            return
    yield from ui.send(verbs.close_scene, shown)


def _who(ui: "Ui", heading: str, cast: list[int]) -> str:
    names = [ui.table.character(who).name for who in cast[:_MOST_NAMED]]
    if more := cast[_MOST_NAMED:]:
        names.append("%d more" % len(more))
    return "%s: %s.\n" % (heading, listed(names)) if cast else ""


def send_off(ui: "Ui") -> "Flow[None]":
    text = "%s is away, and keeps every count. Off stage… brings them back."
    if (yield from confirm(ui, "Send off ", text % ui.table.character(ui.who).name, "send off")):
        yield from ui.send(verbs.send_off, ui.who, AWAY)


def retire(ui: "Ui") -> "Flow[None]":
    character = ui.table.character(ui.who)
    is_kept = scenes.is_kept_on_retiring(character)
    way_back = "Off stage…" if is_kept else "Only undo"
    text = "%s leaves the table. %s brings them back." % (character.name, way_back)
    if not (yield from confirm(ui, "Retire ", text, "retire")):
        return
    if is_kept:
        yield from ui.send(verbs.send_off, character.who, RETIRED)
    else:
        yield from ui.send(verbs.retire, character.who)
