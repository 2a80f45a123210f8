"""The Host's encounters, made and changed on the handheld."""

from handheld.screens import verbs
from handheld.screens.catalog import CREATE_FOE, SPELL, load
from handheld.screens.characters import off_stage
from handheld.ui import work
from handheld.ui.widgets import pick
from tablecore import offstage
from tablecore.characters import casting
from tablecore.characters.party import LONGEST_NAME
from tablecore.characters.sheets import unpacked

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.ui import Flow, Ui

_ADD, _COPY, _DISCARD = 0, -1, -2  # in place of a character's number


def run(ui: "Ui") -> "Flow[None]":
    def listing() -> list[tuple[str, str, str]]:
        rows = [(name, name, str(len(cast))) for name, cast in offstage.encounters(ui.table)]
        return rows + [("", "+ New encounter", "")]

    name, cast = None, ui.table.cast()
    while (name := (yield from pick(ui, "Encounters ", listing, name))) is not None:
        if not name:
            name = yield from work.kept(ui, load(SPELL)(ui, "Encounter", "", LONGEST_NAME))
            if name:
                yield from _add(ui, name)
        if name and _cast(ui, name):
            yield from _tend(ui, name)
        if ui.table.cast() != cast:
            return


def _tend(ui: "Ui", encounter: str) -> "Flow[None]":
    def listing() -> list[tuple[int, str, str]]:
        rows = [(who, name, "") for who, name in _cast(ui, encounter)]
        extras = [(_ADD, "+ Add a foe", ""), (_COPY, "+ Copy the last", "")]
        return rows and rows + extras + [(_DISCARD, "Discard them all", "")]

    row = None
    while (row := (yield from pick(ui, encounter + " ", listing, row))) is not None:
        cast = [who for who, _ in _cast(ui, encounter)]
        if row == _ADD:
            yield from _add(ui, encounter)
        elif row == _COPY:
            yield from _prepare(ui, encounter, unpacked(offstage.find(ui.table, cast[-1]).sheet))
        elif row == _DISCARD:
            yield from off_stage.discard(ui, encounter, cast)
        else:
            yield from off_stage.tend(ui, row, "Bring on alone")
            if row in ui.table.cast():
                return


def _add(ui: "Ui", encounter: str) -> "Flow[None]":
    return load(CREATE_FOE)(ui, lambda sheet: _prepare(ui, encounter, sheet))


def _prepare(ui: "Ui", encounter: str, sheet: "dict[str, Any]") -> "Flow[None]":
    """A roster would overwrite a namesake, so this one takes a number."""
    taken = [name.lower() for _, name in _cast(ui, encounter)]
    if sheet["name"].lower() in taken:
        sheet["name"] = casting.numbered(casting.stem_of(sheet["name"]), taken, 2)
    sheet["encounter"] = encounter
    return ui.send(verbs.roster, [sheet])


def _cast(ui: "Ui", encounter: str) -> list[tuple[int, str]]:
    casts = offstage.encounters(ui.table)
    return [each for name, cast in casts if name.lower() == encounter.lower() for each in cast]
