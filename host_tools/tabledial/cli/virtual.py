"""`virtual`: one virtual handheld as a serial device."""

import asyncio
from contextlib import suppress
from socket import socket
from typing import Annotated

import typer

from tabledial.cli.options import Port, data_folder
from tabledial.virtual.demo import play_an_evening
from tabledial.virtual.live import LiveChain
from tabledial.virtual.parts.filesystem import Filesystem
from tabledial.virtual.parts.usb import UsbCable
from tabledial.virtual.storage import is_new, stored_flash
from tabledial.virtual.unit import Unit
from tabledial.web.listening import listen

app = typer.Typer()

Demo = Annotated[
    bool, typer.Option("--demo", help="First play a sample evening, if the handheld is new.")
]


@app.command()
def virtual(context: typer.Context, demo: Demo = False, port: Port = None) -> None:
    """Run a virtual handheld as a serial device, and print what to give --device."""
    data = data_folder(context)
    with (
        suppress(KeyboardInterrupt),
        stored_flash(data, "virtual", 1) as [flash],
        listen(data, "virtual", port) as listener,
    ):
        if demo and is_new(flash):
            play_an_evening(flash)
        elif demo:
            typer.echo("This handheld has a table already, so no demo is played.", err=True)
        asyncio.run(_serve(flash, listener))


async def _serve(flash: Filesystem, listener: socket) -> None:
    chain = LiveChain([Unit(flash)])
    async with UsbCable(chain).listening(listener) as device:
        typer.echo(device)
        await chain.run()
