"""Naming the scene and the table. Rubbing a name out takes it away, once that is confirmed."""

from handheld.ui import spelling, work
from handheld.ui.widgets import confirm
from tablecore.common.scenes import commands as scenes
from tablecore.common.scenes.titles import LONGEST_TITLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.ui import Flow, Ui
    from tablecore.common.scenes.facts import Named
    from tablecore.journal.draft import Draft


def scene(ui: "Ui") -> "Flow[None]":
    return work.kept(ui, _rename(ui, "The scene", "scene_name", scenes.name_scene))


def table(ui: "Ui") -> "Flow[None]":
    return work.kept(ui, _rename(ui, "The table", "table_name", scenes.name_table))


def _rename(
    ui: "Ui", title: str, key: str, command: "Callable[[Draft, object], Named]"
) -> "Flow[None]":
    old = ui.table.state.get(key)
    new = yield from spelling.spell(ui, title, old or "", LONGEST_TITLE)
    if new != old and (new or (yield from confirm(ui, title + " ", "Have no name?", "yes"))):
        yield from ui.send(command, new)
