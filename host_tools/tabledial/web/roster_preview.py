"""A roster file as the Host is shown it, before any of it is loaded."""

from collections.abc import Sequence

from tablecore.common.counters import counters
from tablecore.table import Table
from tabledial.errors import Problem
from tabledial.roster import Roster, display, files, loading, picking
from tabledial.roster.loading import NO_CHANGE, Outcome
from tabledial.roster.row import Row
from tabledial.web.broadcast import View


def preview(data: bytes, name: str, only: Sequence[str], encounter: str, table: Table) -> View:
    """`command` would load it, and is None if anything is wrong or nothing would change."""
    rows: list[Row] = []
    try:
        rows, remarks = files.within(data, name, None)
        picks = picking.picked(rows, only, encounter or None)
        read = Roster.sifted(picks, loading.sheets_at(table), counters.of_table(table))
    except Problem as problem:
        read, remarks = Roster([], [], [problem]), []
    problems = [" ".join(filter(None, (each.cause, each.remedy))) for each in read.problems]
    outcome = Outcome([], [])
    if excess := read.excess():
        problems.insert(0, f"{excess.cause} Pick some from the file.")
    elif read.members:
        try:
            outcome = Outcome.of(read.sheets(), table, read.counting.new)
        except Problem as problem:
            problems.insert(0, problem.cause)
    remarks = [remark.replace("--only ", "") for remark in remarks + read.remarks]
    is_ready = outcome.is_change() and not problems
    return {
        "names": list(dict.fromkeys(row.cells["name"] for row in rows if "name" in row.cells)),
        "groups": _groups(read, outcome) if outcome.cast else [],
        "remarks": [NO_CHANGE] * (not problems and not outcome.is_change())
        + remarks
        + outcome.remarks,
        "problems": problems,
        "command": loading.command(read.sheets(), read.counting.new) if is_ready else None,
    }


def _groups(read: Roster, outcome: Outcome) -> list[View]:
    groups: dict[str, View] = {}
    for member, placed in zip(read.members, outcome.cast, strict=True):
        sheet = placed.sheet
        particulars = [
            "" if placed.is_new else "brought up to date" if placed.is_changed else "no change",
            display.summary(sheet),
            *display.particulars(sheet, read.counting.all()),
            f"a ruling, from {member.source}" * bool(member.source),
        ]
        group = groups.setdefault(placed.place.lower(), {"title": placed.place, "members": []})
        group["members"].append({"name": sheet["name"], "particulars": particulars})
    return list(groups.values())
