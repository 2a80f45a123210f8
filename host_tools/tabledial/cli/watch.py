"""`watch`: keep syncing, and serve the table page."""

from contextlib import suppress
from typing import TYPE_CHECKING

import typer

from tabledial.cli.options import Device, NoBrowser, Port, data_folder

if TYPE_CHECKING:
    from socket import socket

    from tabledial.archive import Archive


def register(app: typer.Typer) -> None:
    app.command()(watch)


def watch(
    context: typer.Context, device: Device = None, port: Port = None, no_browser: NoBrowser = False
) -> None:
    """Keep a handheld synced, and show its table on a live page."""
    import asyncio

    from tabledial.archive import Archive
    from tabledial.web.listening import listen

    data = data_folder(context)
    with (
        suppress(KeyboardInterrupt),
        Archive(data) as archive,
        listen(data, "watch", port) as listener,
    ):
        asyncio.run(_serve(device, archive, listener, not no_browser))


async def _serve(device: str | None, archive: "Archive", listener: "socket", browse: bool) -> None:
    from tabledial.web.server import page, serving
    from tabledial.web.table_page import TablePage

    table = TablePage(device, archive)
    async with serving([page("/", "table.html"), *table.routes()], listener, browse):
        await table.run()
