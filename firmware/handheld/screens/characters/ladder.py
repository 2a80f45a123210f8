"""The rows of a sheet for named things on a ladder, such as traits."""

from handheld.screens.catalog import SPELL, load
from handheld.ui.canvas import fit, width
from handheld.ui.widgets import menu, notice
from tablecore.words import titled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from handheld.ui import Flow, Ui
    from tablecore.characters.fields import Ranked

    Sheet = dict[str, Any]
    Row = tuple[str, str, Callable[[], Flow[None]]]

_MOST_OFFERED = 23  # four pages


def rows(ui: "Ui", sheet: "dict[str, Any]", field: "Ranked") -> "list[Row]":
    editor = _Editor(ui, sheet, field)
    shown = [editor.row(place) for place in range(len(sheet[field.name]))]
    if len(shown) < field.most:
        shown.append(("Add " + field.noun.lower(), "", editor.add))
    return shown


class _Editor:
    def __init__(self, ui: "Ui", sheet: "dict[str, Any]", field: "Ranked") -> None:
        self._ui = ui
        self._sheet = sheet
        self._field = field
        self._pairs: list[list[Any]] = sheet[field.name][:]

    def row(self, place: int) -> "Row":
        name, rung = self._pairs[place]
        word = self._field.ladder[rung - self._field.lowest]
        return fit(name, 118 - width(word)), word, lambda: self._change(place)

    def add(self) -> "Flow[None]":
        ui, field, offered = self._ui, self._field, self._known()
        index = yield from menu(ui, "Add %s " % field.noun.lower(), ["Spell a new one"] + offered)
        if index is not None:
            name = offered[index - 1] if index else (yield from self._spell(""))
            step = (yield from menu(ui, name + " ", field.ladder, -field.lowest)) if name else None
            if step is not None:
                self._sheet[field.name] = self._pairs + [[name, step + field.lowest]]

    def _change(self, place: int) -> "Flow[None]":
        field, pairs = self._field, self._pairs
        name, rung = pairs[place]
        labels = list(field.ladder) + ["Rename", "Remove"]
        index = yield from menu(self._ui, name + " ", labels, rung - field.lowest)
        if index == len(labels) - 1:
            del pairs[place]
        elif index == len(labels) - 2:
            pairs[place] = [(yield from self._spell(name)) or name, rung]
        elif index is not None:
            pairs[place] = [name, index + field.lowest]
        self._sheet[field.name] = pairs

    def _spell(self, old: str) -> "Flow[str | None]":
        title = titled(self._field.noun.split()[-1])
        name = yield from load(SPELL)(self._ui, title, old, self._field.longest)
        if name and name.lower() != old.lower() and self._has(name):
            yield from notice(self._ui, title + " ", "%s is already on this sheet." % name)
            return None
        return name

    def _known(self) -> list[str]:
        """What others have, to save spelling and so that the party's names match."""
        known: list[str] = []
        for character in self._ui.table.everyone():
            for name, _ in self._field.unpacked(character.stored(self._field)):
                if len(known) < _MOST_OFFERED and name not in known and not self._has(name):
                    known.append(name)
        return sorted(known)

    def _has(self, name: str) -> bool:
        return any(name.lower() == other.lower() for other, _ in self._pairs)
