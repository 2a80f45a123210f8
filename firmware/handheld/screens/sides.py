"""Whose a character is. The games of dice need no more of its kind than that."""

from handheld.screens.widgets import choose
from tablecore import sheets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.editor import Field, Sheet
    from handheld.ui import Flow, Ui

_OWNERS = ("A player", "The GM")


def field(ui: "Ui", sheet: "Sheet") -> "Field":
    owner = _OWNERS[sheet["kind"] != "scoundrel"]

    def change() -> "Flow[None]":
        if (yield from choose(ui, "Played by ", _OWNERS, owner, str)) == owner:
            return
        usual = sheets.usual("elite" if sheet["kind"] == "scoundrel" else "scoundrel")
        sheet.update(kind=usual["kind"], pool=usual["pool"], wound_limit=usual["wound_limit"])
        if sorted(sheet["ratings"]) != [1, 2, 3]:
            sheet["ratings"] = usual["ratings"]

    return "Played by", owner, change
