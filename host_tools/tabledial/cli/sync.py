"""`sync`: copy a handheld's new events to the archive."""

import typer

from tabledial.archive import Archive, tables
from tabledial.cli.console import progress_bar
from tabledial.cli.options import DeviceOrPlay, data_folder
from tabledial.client import connect
from tabledial.device.sync import Synced
from tabledial.device.sync import sync as sync_all
from tabledial.terminal import counted, first_few

app = typer.Typer()

_DAMAGED_LISTED = 10


@app.command()
def sync(context: typer.Context, device: DeviceOrPlay = None) -> None:
    """Copy a handheld's new events to the archive."""
    with connect(device) as handheld, Archive(data_folder(context)) as archive:
        with progress_bar("Syncing") as update:
            results = sync_all(handheld, archive, lambda done, of: update(completed=done, total=of))
        played = [result for result in results if archive.count(result.journal)]
        for result in played:
            _report(result, archive)
    if not played:
        typer.echo("Nothing has been played on this handheld yet.")


def _report(result: Synced, archive: Archive) -> None:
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
        numbers = first_few(damaged, _DAMAGED_LISTED)
        typer.echo(
            f"{counted(len(damaged), 'damaged event')}, never applied: {numbers}.\n"
            "Check the counts. Syncing a handheld that has them whole mends the archive.",
            err=True,
        )
