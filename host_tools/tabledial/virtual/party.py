"""Seating one's own party on a virtual handheld, before it is switched on for play."""

import json
from pathlib import Path

from tablecore.common.counters import counters
from tabledial.errors import Problem
from tabledial.games.roster import Sheet
from tabledial.roster import Roster, rows_of
from tabledial.roster.loading import command, sheets_at
from tabledial.virtual.parts.filesystem import Filesystem
from tabledial.virtual.unit import Unit


def seat_own_party(flash: Filesystem, file: Path, note: Path) -> list[str]:
    """Returns what to remark. By the `note`, a restart does not undo the evening's edits."""
    rows, remarks = rows_of(file)
    unit = Unit(flash)
    unit.step()
    node = unit.node()
    if node is None:
        raise Problem("The handheld cannot start.", "Leave out --roster, and its screen says why.")

    def seating() -> bytes:
        stated = Roster.sifted(rows, counters=counters.of_table(node.shelf.table)).sheets()
        return json.dumps([node.shelf.journal.id, stated], sort_keys=True).encode()

    seated = sheets_at(node.shelf.table)
    if seated and note.exists() and note.read_bytes() == seating():
        return []
    roster = Roster.of(rows, seated, counters.of_table(node.shelf.table))
    names = _party_in(roster.sheets())
    if seated and 2 * len(names & _party_in(seated)) < len(names):
        roster = Roster.of(rows)
        node.open(node.shelf.new_id())
        remarks.append("This party has a new table. The last is kept under Table…, Other tables.")
    if node.shelf.table.stage():
        return ["The roster was not loaded, as a round is open. After it, run `roster load`."]
    if refusal := node.submit(node.next_sender(), command(roster.sheets(), roster.counting.new)):
        raise Problem(f"The handheld refused: {refusal}.", "Nothing was loaded.")
    note.write_bytes(seating())
    return remarks + roster.remarks


def _party_in(sheets: list[Sheet]) -> set[str]:
    return {sheet["name"].lower() for sheet in sheets if "encounter" not in sheet}
