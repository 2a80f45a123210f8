"""`roster check` and `roster load`."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from tablecore.common.counters import counters
from tabledial import terminal
from tabledial.cli.options import DeviceOrPlay, Json
from tabledial.client import connect
from tabledial.roster import Roster, display, rows_of
from tabledial.roster.loading import NO_CHANGE, Outcome, seat, sheets_at, table_of

app = typer.Typer(
    name="roster", no_args_is_help=True, help="Read characters from a spreadsheet or a bestiary."
)

File = Annotated[
    Path,
    typer.Argument(
        metavar="FILE",
        help="CSV or a workbook, one character a row; or a bestiary's text, or a folder of it. "
        "With -, what is pasted or piped in.",
    ),
]
Encoding = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="The file's encoding, such as cp1250, if it is unusual."),
]
Only = Annotated[
    list[str] | None,
    typer.Option(
        metavar="NAME",
        help='Take this one and not the rest. Repeat it for more. "Ghoul x3" takes three, and '
        '"Hydra 7HD" picks from a range of Hit Dice.',
    ),
]
Encounter = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="Prepare them off stage, in this encounter."),
]


@app.command()
def check(
    file: File,
    only: Only = None,
    encounter: Encounter = None,
    as_json: Json = False,
    encoding: Encoding = None,
) -> None:
    """Show the characters that a file describes."""
    rows, remarks = rows_of(file, encoding, only or (), encounter)
    roster = Roster.sifted(rows)
    if not as_json and roster.members:
        Console(file=terminal.for_people()).print(display.table(roster))
    elif not roster.problems:  # a program is not to take some for all
        print(json.dumps(roster.party(), ensure_ascii=False), file=terminal.for_programs())
    _tell(remarks + roster.remarks)
    if excess := roster.excess():
        _tell([f"{len(roster.members)} characters: more than one load takes. {excess.remedy}"])
    _tell(roster.problems)
    if roster.problems:
        raise typer.Exit(1)


@app.command()
def load(
    file: File,
    only: Only = None,
    encounter: Encounter = None,
    device: DeviceOrPlay = None,
    encoding: Encoding = None,
) -> None:
    """Send them to the handheld's table. Those already there keep their counts."""
    rows, remarks = rows_of(file, encoding, only or (), encounter)
    _tell(remarks)
    with connect(device) as handheld:
        table = table_of(handheld)
        roster = Roster.of(rows, sheets_at(table), counters.of_table(table))
        outcome = Outcome.of(roster.sheets(), table, roster.counting.new)
        # A copy that is cut off may lack a change which this load would put right.
        is_needed = outcome.is_change() or handheld.status().role == "cut off"
        if is_needed:
            seat(handheld, roster.sheets(), roster.counting.new)
    _tell(roster.remarks + outcome.remarks)
    report = display.loaded(roster.sheets()) if is_needed else [NO_CHANGE]
    print(*report, sep="\n", file=terminal.for_people())


def _tell(messages: Iterable[object]) -> None:
    for message in messages:
        typer.echo(message, err=True)
