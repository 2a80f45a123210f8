"""What the Host has prepared. It goes only to a dialog that asks for it, and is never broadcast."""

from typing import Any

from tablecore import offstage
from tablecore.characters import casting
from tablecore.characters.party import LONGEST_NAME, MOST_CHARACTERS
from tablecore.checks import Refused, items, text, whole
from tablecore.table import Table
from tabledial.web.broadcast import View
from tabledial.web.views.party import for_forms


def encounters(table: Table) -> list[View]:
    def foe(who: int) -> View:
        return for_forms(offstage.find(table, who).character(who, table))

    return [
        {"name": name, "foes": [foe(who) for who, _ in cast]}
        for name, cast in offstage.encounters(table)
    ]


def preparing(table: Table, arguments: list[Any]) -> list[Any]:
    """The keeper's command for [encounter, sheet, how many], which adds and never edits."""
    encounter, sheet, count = items(arguments, 3, 3, "What is prepared")
    if not isinstance(sheet, dict):
        raise Refused("A sheet must name its fields")
    encounter = text(encounter, LONGEST_NAME, "An encounter's name")
    name = text(sheet.get("name"), LONGEST_NAME, "A name")
    taken = {
        absent.name().lower()
        for _, absent in offstage.everyone(table)
        if (absent.encounter or "").lower() == encounter.lower()
    }
    sheets = []
    for _ in range(whole(count, 1, MOST_CHARACTERS, "How many")):
        own = name
        if count > 1 or taken & {name.lower(), f"{name.lower()} 1"}:
            own = casting.numbered(name, taken, 2 if name.lower() in taken else 1)
        taken.add(own.lower())
        sheets.append(sheet | {"name": own, "encounter": encounter})
    return ["roster", sheets]
