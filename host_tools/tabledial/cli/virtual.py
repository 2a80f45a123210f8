"""`virtual`: one virtual handheld as a serial device."""

from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from tabledial.cli.options import Port, data_folder

if TYPE_CHECKING:
    from socket import socket

    from tabledial.virtual.parts.filesystem import Filesystem

Demo = Annotated[
    bool, typer.Option("--demo", help="First play a sample evening, if the handheld is new.")
]


def register(app: typer.Typer) -> None:
    app.command()(virtual)


def virtual(context: typer.Context, demo: Demo = False, port: Port = None) -> None:
    """Run a virtual handheld as a serial device, and print what to give --device."""
    import asyncio

    from tabledial.virtual.demo import play_an_evening
    from tabledial.virtual.storage import is_new, stored_flash
    from tabledial.web.listening import listen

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


async def _serve(flash: "Filesystem", listener: "socket") -> None:
    from tabledial.virtual.live import LiveChain
    from tabledial.virtual.parts.usb import UsbCable
    from tabledial.virtual.unit import Unit

    chain = LiveChain([Unit(flash)])
    async with UsbCable(chain).listening(listener) as device:
        typer.echo(device)
        await chain.run()
