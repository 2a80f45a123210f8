"""`restore`: put an archived table on a handheld."""

from typing import Annotated

import typer

from tablecore.common.scenes import titles
from tablecore.table import Table
from tabledial import terminal
from tabledial.archive import Archive, synced, tables
from tabledial.cli.console import confirm
from tabledial.cli.options import DeviceOrPlay, Yes, data_folder
from tabledial.client import connect
from tabledial.device import restore as restoring
from tabledial.errors import Problem

app = typer.Typer()

Journal = Annotated[
    str | None,
    typer.Option(
        "--journal",
        "--table",
        metavar="NAME",
        help="The table's name, or a journal's id. Needed only if the archive has several.",
    ),
]
After = Annotated[
    int | None, typer.Option(metavar="N", min=1, help="The table as it stood after this event.")
]

_HOLES_LISTED = 5


@app.command()
def restore(
    context: typer.Context,
    device: DeviceOrPlay = None,
    journal: Journal = None,
    after: After = None,
    yes: Yes = False,
) -> None:
    """Put an archived table on a handheld. The table that it had is archived first."""
    folder = data_folder(context)
    with synced(folder) as archive:
        named = tables.find(archive, journal) if journal else None
        with connect(device) as handheld:
            restoring.require_current_firmware(handheld)
            asked = [handheld.status().unit, named, after]
            attempt = restoring.repeated(folder, handheld, archive, asked)
            if attempt is None:
                source = named or _choose(archive, tables.current(archive), yes)
                count = _count(archive, source, after)
                attempt = restoring.attempt(handheld, archive, asked, source, count)
            source = attempt.journal
            table = restoring.table_to_send(archive, source, attempt.count)
            _say(f"Restoring {_in_words(archive, source, attempt.count)}.")
            if attempt.went_through(handheld, archive):
                _say("The handheld has it already, and is left as it is.")
                begun = restoring.read_back(handheld, archive, table)
            else:
                _warn_if_spoilt(archive, source, attempt.count, yes)
                if not yes and (unsynced := restoring.unsynced(handheld, archive)):
                    lacking = f"{terminal.counted(unsynced, 'event')} not yet synced"
                    confirm(f"The handheld's table has {lacking}. Archive it and replace it?")
                attempt.save(folder)
                begun = restoring.restore(handheld, archive, table)
            attempt.finish(folder)
    _say(f"Restored journal {source} as of event {table.count}. At the table: {_cast(table)}.")
    _say(f"Play carries on in journal {begun}.")


def _say(text: str) -> None:
    print(text, file=terminal.for_people(), flush=True)


def _cast(table: Table) -> str:
    return ", ".join(character.name for character in table.characters()) or "nobody"


def _in_words(archive: Archive, journal: str, count: int) -> str:
    table = archive.table(journal, count)
    begun = [evening for evening in archive.evenings(journal) if evening.first <= count]
    synced = f", first synced {begun[-1].synced:%Y-%m-%d %H:%M}" if begun else ""
    evening = f"evening {table.state.get('evening', 1)}{synced}"
    return f"the table of {titles.of_table(table)}: {evening} (journal {journal}, event {count})"


def _choose(archive: Archive, journals: list[str], yes: bool) -> str:
    if len(journals) == 1:
        return journals[0]
    for place, journal in enumerate(journals, 1):
        typer.echo(f"{place:3}  {_in_words(archive, journal, archive.count(journal))}", err=True)
    places = {str(place): journal for place, journal in enumerate(journals, 1)}
    try:
        if not yes and (chosen := places.get(typer.prompt("Which table?", err=True).strip())):
            return chosen
    except typer.Abort:  # nobody is there to answer, and the question's line is still open
        typer.echo(err=True)
    raise Problem(
        "The archive has several tables, and none was chosen. Nothing was changed.",
        "Name one with --table.",
    )


def _count(archive: Archive, journal: str, after: int | None) -> int:
    count = archive.count(journal)
    if after and (after > count or not archive.event(journal, after)):
        raise Problem(
            f"The archive has no event {after} of journal {journal}.",
            "`tabledial log` shows each event's number and journal. Give that with --table.",
        )
    return after or count


def _warn_if_spoilt(archive: Archive, journal: str, count: int, yes: bool) -> None:
    if not (holes := archive.unmended_holes(journal, count)):
        return
    runs = [f"{hole[0]} to {hole[-1]}" if len(hole) > 1 else str(hole[0]) for hole in holes]
    listed = terminal.first_few(runs, _HOLES_LISTED)
    sound = holes[0].start - 1
    otherwise = f", or give --after {sound} for the table before that" if sound else ""
    typer.echo(
        f"This table may be wrong. Events that are damaged or missing in the archive: {listed}.\n"
        f"To mend it, run `tabledial sync` with a handheld that has them{otherwise}.",
        err=True,
    )
    if not yes:
        confirm("Restore it as it is?")
