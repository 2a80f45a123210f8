"""A character's sheet. Each game shows only the fields that it needs."""

from handheld.screens import naming
from handheld.screens.widgets import menu, notice
from tablecore import sheets
from tablecore.checks import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from handheld.ui import Flow, Ui

    Sheet = dict[str, Any]
    # A label, the value as shown, and the screen that changes the sheet.
    Field = tuple[str, str, Callable[[], Flow[None]]]


def create(ui: "Ui") -> "Flow[None]":
    sheet = sheets.usual("scoundrel")
    yield from _rename(ui, sheet)
    if sheet["name"] and (yield from _save(ui, sheet, ["add"])):
        ui.who = ui.table.cast()[-1]


def edit(ui: "Ui") -> "Flow[None]":
    yield from _save(ui, ui.table.character(ui.who).sheet(), ["edit", ui.who])


def fill_in(ui: "Ui", original: "Sheet", fixed_kind: bool = False) -> "Flow[Sheet | None]":
    """A changed copy, or None. A field replaces its value in the copy; it never alters one."""
    game = __import__("handheld.screens.%s.sheet" % ui.table.game(), None, None, ["fields"])
    sheet = dict(original)
    cursor = 0
    while True:
        fields: list[Field] = [("Name", sheet["name"], lambda: _rename(ui, sheet))]
        fields += [
            each for each in game.fields(ui, sheet) if not (fixed_kind and each[0] == "Kind")
        ]
        labels, values = ["✓ Save"] + [f[0] for f in fields], [""] + [f[1] for f in fields]
        index = yield from menu(ui, "Sheet ", labels, min(cursor, len(fields)), values)
        if index is None and sheet != original:
            answer = yield from menu(ui, "Keep the changes? ", ("Save them", "Throw them away"))
            if answer is not None:
                return None if answer else sheet
        elif not index:
            return None if index is None else sheet
        else:
            cursor = index
            yield from fields[index - 1][2]()


def _save(ui: "Ui", sheet: "Sheet", command: "list[Any]") -> "Flow[bool]":
    """A refusal leads back to the sheet, so that nothing has to be spelt twice."""
    while True:
        filled = yield from fill_in(ui, sheet)
        if filled is None:
            return False
        sheet = filled
        try:
            yield from ui.send(*(command + [sheet]))
            return True
        except Refused as reason:
            yield from notice(ui, "Not saved ", str(reason) + ".")


def _rename(ui: "Ui", sheet: "Sheet") -> "Flow[None]":
    name = yield from naming.spell(ui, "Name", sheet["name"], sheets.LONGEST_NAME)
    sheet["name"] = name or sheet["name"]
