"""A roster as a table for the terminal."""

from collections.abc import Sequence
from typing import Any

from rich import box
from rich.table import Table
from rich.text import Text

from tablecore.common.counters.counters import Counter
from tablecore.steel.game import LADDER, RUNGS
from tabledial.roster import Roster
from tabledial.terminal import counted


def table(roster: Roster) -> Table:
    party = roster.party()
    has_encounters = any("encounter" in sheet for sheet in party)
    headings = ["Encounter"] * has_encounters + ["Name", "Kind", "P T C", "Pool", "Out at", "Also"]
    shown = Table(*headings, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    if any(member.source for member in roster.members):
        shown.caption = "Ruling: stat blocks are converted by Tabledial's own formula."
    for column in shown.columns[:-1]:
        column.no_wrap = True
    for sheet, member in zip(party, roster.members, strict=True):
        ratings = " ".join(map(str, sheet["ratings"]))
        cells = [sheet.get("encounter", "(on stage)")] * has_encounters
        cells += [sheet["name"], sheet["kind"], ratings, sheet["pool"], sheet["wound_limit"]]
        also = particulars(sheet, roster.counting.all())
        also += [f"made from {member.source}"] if member.source else []
        shown.add_row(*(Text(str(cell)) for cell in cells), Text("\n".join(also)))
    return shown


def loaded(sheets: list[dict[str, Any]]) -> list[str]:
    """A line for the stage and one for each encounter."""
    groups: dict[str, list[dict[str, Any]]] = {}
    for sheet in sheets:
        groups.setdefault(sheet.get("encounter", "").lower(), []).append(sheet)
    lines = []
    for encounter, cast in groups.items():
        many, names = counted(len(cast), "character"), ", ".join(each["name"] for each in cast)
        done = f"Prepared {many} for {cast[0]['encounter']}" if encounter else f"Loaded {many}"
        lines.append(f"{done}: {names}.")
    return lines


def particulars(sheet: dict[str, Any], counters: Sequence[Counter]) -> list[str]:
    is_unusual = sheet["party"] != (sheet["kind"] == "scoundrel")
    side = ["the party's" if sheet["party"] else "not the party's"] * is_unusual
    gear = [f"{sheet[item]} {item}" for item in ("weapon", "armour", "temperament") if sheet[item]]
    values = ["BITS {} {} {}".format(*sheet["values"])] if any(sheet["values"]) else []
    values += [f"threat {sheet['threat']}"] if sheet["threat"] else []
    values += [f"{each.name} {own}" for each in counters if (own := sheet["maxima"][each.slot])]
    traits = [f"{name}: {LADDER[rung - RUNGS[0]]}" for name, rung in sheet["traits"]]
    lines = (", ".join(side + gear + values), "; ".join(traits), *sheet["rolls"], sheet["note"])
    return [line for line in lines if line]
