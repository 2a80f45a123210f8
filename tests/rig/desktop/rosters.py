"""Rosters that a test writes out: read in this process, or given to the command."""

from dataclasses import replace

from tabledial.errors import Problem
from tabledial.roster import Roster, files, picking
from tests.rig.desktop.desk import tabledial


def sifted(data, file_name, only=(), encounter=None):
    """Whatever is wrong, with the file or with a row, is among its `problems`."""
    try:
        rows, remarks = files.within(data, file_name, None)
        found = Roster.sifted(picking.picked(rows, only, encounter))
    except Problem as problem:
        return Roster([], [], [problem])
    return replace(found, remarks=remarks + found.remarks)


def run(folder, verb, text, *options):
    (folder / "party.csv").write_text(text, encoding="utf-8")
    return tabledial(folder, "roster", verb, folder / "party.csv", *options)
