"""`watch`: keep syncing, and serve the Host's page and the TV's."""

import asyncio
from contextlib import suppress
from socket import socket

import typer

from tabledial.archive import Archive
from tabledial.cli.options import Device, NoBrowser, Port, data_folder
from tabledial.forms.viewer import Viewer
from tabledial.web.listening import listen
from tabledial.web.pages import LaptopPages
from tabledial.web.room import Room, Seat
from tabledial.web.server import page, serving
from tabledial.web.watcher import Watcher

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
    room, watcher = Room(), Watcher(device, archive)
    pages = LaptopPages(room, Seat(lambda: Viewer(is_host=True), watcher.send), archive)
    async with serving([page("/", "host.html"), *pages.routes()], listener, browse):
        await watcher.run(room.show)
