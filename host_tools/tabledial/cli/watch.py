"""`watch`: keep syncing, and serve the table page."""

import asyncio
from contextlib import suppress
from socket import socket

import typer

from tabledial.archive import Archive
from tabledial.cli.options import Device, NoBrowser, Port, data_folder
from tabledial.web.listening import listen
from tabledial.web.server import page, serving
from tabledial.web.table_page import TablePage

app = typer.Typer()


@app.command()
def watch(
    context: typer.Context, device: Device = None, port: Port = None, no_browser: NoBrowser = False
) -> None:
    """Keep a handheld synced, and show its table on a live page."""
    data = data_folder(context)
    with (
        suppress(KeyboardInterrupt),
        Archive(data) as archive,
        listen(data, "watch", port) as listener,
    ):
        asyncio.run(_serve(device, archive, listener, not no_browser))


async def _serve(device: str | None, archive: Archive, listener: socket, browse: bool) -> None:
    table = TablePage(device, archive)
    async with serving([page("/", "table.html"), *table.routes()], listener, browse):
        await table.run()
