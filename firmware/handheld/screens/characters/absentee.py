"""What can be done with someone who is off stage."""

from handheld.ui.widgets import confirm, menu
from tablecore import offstage
from tablecore.common.scenes import commands as scenes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui


def tend(ui: "Ui", who: int, entrance: str) -> "Flow[None]":
    """`entrance` is the label for bringing them on."""
    name = offstage.find(ui.table, who).name()
    chosen = yield from menu(ui, name + " ", (entrance, "Edit the sheet", "Discard"))
    if chosen == 0:
        yield from ui.send(scenes.bring_back, who)
        ui.point_at(who)
    elif chosen == 1:
        from handheld.screens.characters import editor

        yield from editor.edit(ui, who)
    elif chosen == 2:
        yield from discard(ui, name, [who])


def discard(ui: "Ui", name: str, cast: list[int]) -> "Flow[None]":
    if (yield from confirm(ui, "Discard ", name + " goes for good, but for undo.", "discard")):
        yield from ui.send(scenes.discard, cast)
