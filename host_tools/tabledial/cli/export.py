"""`export`: the archive for a spreadsheet, a program, a campaign wiki or the players."""

from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Annotated, TextIO, TypeVar

import typer

from tabledial import terminal
from tabledial.cli.log import Evening, Journal
from tabledial.cli.options import data_folder
from tabledial.errors import Problem

_Matter = TypeVar("_Matter")


class Format(StrEnum):
    CSV = "csv"
    JSON = "json"
    MARKDOWN = "markdown"
    RECAP = "recap"


def register(app: typer.Typer) -> None:
    app.command()(export)


def export(
    context: typer.Context,
    form: Annotated[Format, typer.Option("--format", case_sensitive=False, help="What to write.")],
    output: Annotated[
        Path | None,
        typer.Option(metavar="FILE", dir_okay=False, help="Write here, not to standard output."),
    ] = None,
    journal: Journal = None,
    evening: Evening = None,
) -> None:
    """Write the archive as CSV, JSON or Markdown, or a recap for the players."""
    from tabledial.archive import FILE_NAME, chronicle, recap
    from tabledial.archive.export import WRITERS

    folder = data_folder(context)
    with suppress(FileNotFoundError):
        if output and output.samefile(folder / FILE_NAME):
            raise Problem(f"{output} is the archive itself.", "Give --output another file.")
    if form is Format.RECAP:
        return _deliver(recap.write, _recap(folder, journal, evening), output)
    entries = chronicle.read(folder, journal, evening, spoilers=form is not Format.MARKDOWN)
    return _deliver(WRITERS[form], entries, output)


def _recap(folder: Path, typed: str | None, evening: int | None) -> list[str]:
    """Of one table: the one that is named, or else the one that was last played."""
    from tabledial.archive import chronicle, recap, synced, tables
    from tabledial.archive.lineage import Lineage

    with synced(folder) as archive:
        current = tables.current(archive)
        last_played = next((each for each in current if each == archive.latest()), current[0])
        journal = tables.find_story(archive, typed) if typed else last_played
        evenings = chronicle.narrowed(Lineage(archive).campaign(journal), evening)
        if not typed and (others := [each for each in current if each != journal]):
            listed = "; ".join(tables.called(archive, each) for each in others)
            typer.echo(
                f"This is the recap of {tables.called(archive, journal)}.\n"
                f"For another, give --table: {listed}.",
                err=True,
            )
        return list(recap.blocks(archive, evenings))


def _deliver(write: Callable[[_Matter, TextIO], None], matter: _Matter, path: Path | None) -> None:
    from tabledial.archive.export import save

    if path:
        save(write, matter, path)
    else:
        write(matter, terminal.for_programs())
