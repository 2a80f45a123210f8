"""`restore`: put an archived table on a handheld."""

from typing import TYPE_CHECKING, Annotated

import typer

from tabledial import terminal
from tabledial.cli.options import Device, Yes, data_folder
from tabledial.errors import Problem

if TYPE_CHECKING:
    from tablecore.table import Table
    from tabledial.archive import Archive

Journal = Annotated[
    str | None,
    typer.Option(metavar="ID", help="Whose table. Without it, the one that last had new events."),
]
After = Annotated[
    int | None, typer.Option(metavar="N", min=1, help="The table as it stood after this event.")
]


def register(app: typer.Typer) -> None:
    app.command()(restore)


def restore(
    context: typer.Context,
    device: Device = None,
    journal: Journal = None,
    after: After = None,
    yes: Yes = False,
) -> None:
    """Put an archived table on a handheld. The table that it had is archived first."""
    from tabledial import restore as restoring
    from tabledial.archive import FILE_NAME, Archive
    from tabledial.chronicle import find_journal, nothing_synced
    from tabledial.client import connect

    folder = data_folder(context)
    if not (folder / FILE_NAME).exists():
        raise nothing_synced(folder)
    with Archive(folder) as archive:
        source = find_journal(archive, journal) if journal else archive.latest()
        if source is None:
            raise nothing_synced(folder)
        table = _table(archive, source, after)
        with connect(device) as handheld:
            if not yes and (unsynced := restoring.unsynced(handheld, archive)):
                _ask(unsynced)
            begun = restoring.restore(handheld, archive, table)
    cast = ", ".join(character.name for character in table.characters()) or "nobody"
    print(
        f"Restored journal {source} as of event {table.count}. At the table: {cast}.",
        f"Play carries on in journal {begun}.",
        sep="\n",
        file=terminal.for_people(),
    )


def _table(archive: "Archive", journal: str, after: int | None) -> "Table":
    table = archive.table(journal, after)
    if after and table.count != after:
        raise Problem(
            f"The archive has no event {after} of journal {journal}.",
            "`tabledial log` shows each event's number.",
        )
    return table


def _ask(unsynced: int) -> None:
    events = terminal.counted(unsynced, "event")
    question = f"The handheld's table has {events} not yet synced. Archive it and replace it?"
    try:
        if typer.confirm(question, err=True):
            return
    except typer.Abort:  # nobody is there to answer, and the question's line is still open
        typer.echo(err=True)
    raise Problem("Nothing was changed.", "Give --yes to go ahead unasked.")
