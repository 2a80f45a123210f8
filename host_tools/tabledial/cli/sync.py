"""`sync`: copy a handheld's new events to the archive."""

from typing import TYPE_CHECKING

import typer

from tabledial.cli.options import DeviceOrPlay, data_folder
from tabledial.terminal import counted

if TYPE_CHECKING:
    from tabledial.archive import Archive
    from tabledial.device.sync import Synced

_DAMAGED_LISTED = 10


def register(app: typer.Typer) -> None:
    app.command()(sync)


def sync(context: typer.Context, device: DeviceOrPlay = None) -> None:
    """Copy a handheld's new events to the archive."""
    from rich.console import Console
    from rich.progress import Progress

    from tabledial.archive import Archive
    from tabledial.client import connect
    from tabledial.device.sync import sync as copy_everything

    console = Console(stderr=True)
    bar = Progress(console=console, transient=True, disable=not console.is_terminal)
    task = bar.add_task("Syncing", total=None)
    with connect(device) as handheld, Archive(data_folder(context)) as archive:
        with bar:
            results = copy_everything(
                handheld, archive, lambda _, done, of: bar.update(task, completed=done, total=of)
            )
        played = [result for result in results if archive.count(result.journal)]
        for result in played:
            _report(result, archive)
    if not played:
        typer.echo("Nothing has been played on this handheld yet.")


def _report(result: "Synced", archive: "Archive") -> None:
    from tabledial.archive import tables

    mended = f", {result.mended:,} mended" if result.mended else ""
    added, total = counted(result.added, "new event"), archive.count(result.journal)
    typer.echo(f"{tables.called(archive, result.journal)}: {added}{mended}, {total:,} in all.")
    if result.set_aside:
        typer.echo(
            "The handheld's history differs from the one that was archived, "
            f"which is kept as journal {result.set_aside}.",
            err=True,
        )
    if damaged := archive.damaged(result.journal):
        numbers = ", ".join(map(str, damaged[:_DAMAGED_LISTED]))
        more = " and more" if len(damaged) > _DAMAGED_LISTED else ""
        typer.echo(
            f"{counted(len(damaged), 'damaged event')}, never applied: {numbers}{more}.\n"
            "Check the counts. Syncing a handheld that has them whole mends the archive.",
            err=True,
        )
