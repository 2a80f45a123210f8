"""`log`: the archive as a story."""

from typing import Annotated

import typer

from tabledial import terminal
from tabledial.cli.options import Json, data_folder

Journal = Annotated[
    str | None,
    typer.Option(
        "--journal",
        "--table",
        metavar="NAME",
        help="Only this table, by its name or a journal's id. The first letters will do.",
    ),
]
Evening = Annotated[int | None, typer.Option(metavar="N", min=1, help="Only this evening.")]


def register(app: typer.Typer) -> None:
    app.command()(log)


def log(
    context: typer.Context, as_json: Json = False, journal: Journal = None, evening: Evening = None
) -> None:
    """Tell the story of every evening in the archive, with all that is prepared."""
    from tabledial.archive import NothingSynced, chronicle, export

    terminal.require_output()
    try:
        entries = chronicle.read(data_folder(context), journal, evening)
    except NothingSynced as problem:
        if not as_json:
            return typer.echo(problem, err=True)
        entries = iter(())
    if as_json:
        return export.as_json(entries, terminal.for_programs())
    return export.as_text(entries, terminal.for_people())
