"""The fields of a sheet in Blood, Sweat & Steel: named traits on the ladder."""

from handheld.canvas import fit, width
from handheld.screens import naming, sides
from handheld.screens.widgets import menu, notice
from tablecore.sheets import LONGEST_TRAIT, MOST_TRAITS
from tablecore.steel import LADDER, TERRIBLE, rung_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.editor import Field, Sheet
    from handheld.ui import Flow, Ui

_RENAME, _REMOVE = len(LADDER), len(LADDER) + 1
_MOST_OFFERED = 23  # four pages


def fields(ui: "Ui", sheet: "Sheet") -> "list[Field]":
    def trait(place: int) -> "Field":
        name, word = sheet["traits"][place][0], rung_name(sheet["traits"][place][1])
        return fit(name, 118 - width(word)), word, lambda: _change(ui, sheet, place)

    shown = [sides.field(ui, sheet)] + [trait(place) for place in range(len(sheet["traits"]))]
    if len(sheet["traits"]) < MOST_TRAITS:
        shown.append(("Add a trait", "", lambda: _add(ui, sheet)))
    return shown


def _add(ui: "Ui", sheet: "Sheet") -> "Flow[None]":
    offered = _known_traits(ui, sheet)
    index = yield from menu(ui, "Add a trait ", ["Spell a new one"] + offered)
    if index is not None:
        name = offered[index - 1] if index else (yield from _spell(ui, sheet, ""))
        step = (yield from menu(ui, name + " ", LADDER, -TERRIBLE)) if name else None
        if step is not None:
            sheet["traits"] = sheet["traits"] + [[name, step + TERRIBLE]]


def _change(ui: "Ui", sheet: "Sheet", place: int) -> "Flow[None]":
    traits = sheet["traits"][:]
    name, rung = traits[place]
    index = yield from menu(ui, name + " ", LADDER + ("Rename", "Remove"), rung - TERRIBLE)
    if index == _REMOVE:
        del traits[place]
    elif index == _RENAME:
        traits[place] = [(yield from _spell(ui, sheet, name)) or name, rung]
    elif index is not None:
        traits[place] = [name, index + TERRIBLE]
    sheet["traits"] = traits


def _spell(ui: "Ui", sheet: "Sheet", old: str) -> "Flow[str | None]":
    name = yield from naming.spell(ui, "Trait", old, LONGEST_TRAIT)
    if name and name.lower() != old.lower() and _has(sheet, name):
        yield from notice(ui, "Trait ", "%s is already on this sheet." % name)
        return None
    return name


def _known_traits(ui: "Ui", sheet: "Sheet") -> list[str]:
    """What others have, to save spelling and so that the party's names match."""
    known: list[str] = []
    for who in ui.table.cast():
        for name, _ in ui.table.character(who).sheet()["traits"]:
            if len(known) < _MOST_OFFERED and name not in known and not _has(sheet, name):
                known.append(name)
    return sorted(known)


def _has(sheet: "Sheet", name: str) -> bool:
    return any(name.lower() == other.lower() for other, _ in sheet["traits"])
