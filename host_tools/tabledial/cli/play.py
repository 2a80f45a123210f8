"""`play`: virtual handhelds and the table page, in the browser or on the players' phones."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from socket import create_server, socket
from typing import Annotated

import typer
from aiohttp.web import RouteDef

from tabledial.archive import Archive
from tabledial.cli.options import NoBrowser, Port, data_folder
from tabledial.errors import Problem
from tabledial.phones.address import listen_for_phones
from tabledial.phones.door import Door
from tabledial.phones.host_page import HostPage
from tabledial.phones.lobby import Lobby
from tabledial.virtual.demo import seat_the_party
from tabledial.virtual.live import LiveChain
from tabledial.virtual.parts.filesystem import Filesystem
from tabledial.virtual.parts.usb import UsbCable
from tabledial.virtual.party import seat_own_party
from tabledial.virtual.radio_table import RadioTable, forget_board
from tabledial.virtual.star import Star
from tabledial.virtual.storage import folder_of, is_new, stored_flash
from tabledial.virtual.unit import Unit
from tabledial.web.handhelds_page import HandheldsPage
from tabledial.web.listening import HOST, PLAYS_USB, listen
from tabledial.web.server import page, serving
from tabledial.web.table_page import TablePage

app = typer.Typer()

Handhelds = Annotated[int, typer.Option(metavar="N", help="How many, on one chain: 1 to 8.")]
Phones = Annotated[
    bool, typer.Option("--phones", help="Make a handheld of each phone on this network.")
]
Listen = Annotated[
    str | None,
    typer.Option(
        "--listen",
        metavar="ADDRESS",
        help="Where phones reach this computer, such as 192.168.1.20 or 192.168.1.20:8000.",
    ),
]
Radio = Annotated[
    bool, typer.Option("--radio", help="Run them on batteries, linked by radio. Three by default.")
]
RosterFile = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Your own party, from a spreadsheet.")
]

_BY_RADIO = 3


@dataclass(frozen=True)
class _Laptop:
    archive: Archive
    pages: socket
    usb: socket  # for other commands
    browse: bool

    @asynccontextmanager
    async def serving(
        self, routes: list[RouteDef], cable: UsbCable, if_silent: str
    ) -> AsyncIterator[TablePage]:
        """And the table page, which follows over USB and lends the cable to any command."""
        async with (
            cable.listening(self.usb),
            cable.listening(create_server((HOST, 0)), gives_way=True) as device,
        ):
            table = TablePage(device, self.archive, if_silent)
            async with serving([*routes, *table.routes()], self.pages, self.browse):
                yield table


@app.command()
def play(
    context: typer.Context,
    handhelds: Handhelds = 1,
    port: Port = None,
    no_browser: NoBrowser = False,
    phones: Phones = False,
    address: Listen = None,
    roster: RosterFile = None,
    radio: Radio = False,
) -> None:
    """Play on virtual handhelds, in the browser or on everyone's phones."""
    if address is not None and not phones:
        raise Problem("--listen says where phones join.", "Add --phones, or leave it out.")
    if phones and handhelds != 1:
        raise Problem("With --phones, each phone is a handheld.", "Leave out --handhelds.")
    if phones and radio:
        raise Problem("Phones join by Wi-Fi, and have no radio link.", "Leave out --radio.")
    source = context.get_parameter_source("handhelds")
    if radio and source and source.name == "DEFAULT":
        handhelds = _BY_RADIO
    data = data_folder(context)
    folder = folder_of(data, "play")
    with suppress(KeyboardInterrupt), ExitStack() as opened:
        flashes = opened.enter_context(stored_flash(data, "play", handhelds))
        archive = opened.enter_context(Archive(data))
        pages = opened.enter_context(listen(data, "play", port))
        door = opened.enter_context(listen_for_phones(data, address)) if phones else None
        usb = opened.enter_context(listen(data, PLAYS_USB, None))
        for flash in flashes:
            forget_board(flash)
        _seat(flashes[0], roster, folder)
        laptop = _Laptop(archive, pages, usb, browse=not no_browser)
        if door:
            asyncio.run(_with_phones(laptop, flashes[0], door, folder))
        else:
            asyncio.run(_on_one_page(laptop, flashes, radio))


def _seat(flash: Filesystem, roster: Path | None, folder: Path) -> None:
    if roster:
        for remark in seat_own_party(flash, roster, folder / "last-roster"):
            typer.echo(remark, err=True)
    elif is_new(flash):
        seat_the_party(flash)


async def _on_one_page(laptop: _Laptop, flashes: list[Filesystem], by_radio: bool) -> None:
    if by_radio:
        chain: LiveChain = RadioTable(flashes)
    else:
        chain = LiveChain([Unit(flash, place) for place, flash in enumerate(flashes)])
    cable = UsbCable(chain)
    routes = [page("/", "play.html"), *HandheldsPage(chain, cable).routes()]
    advice = "Switch on USB under a handheld that has power, unless a command is using it."
    async with laptop.serving(routes, cable, advice) as table:
        await asyncio.gather(chain.run(), table.run())


async def _with_phones(laptop: _Laptop, flash: Filesystem, door: socket, folder: Path) -> None:
    star = Star(flash)
    lobby = Lobby(star, folder / "phones.json")
    phones = Door(lobby, door)
    host = HostPage(lobby, phones.link)
    advice = "A command is using the table. This page carries on when it has finished."
    async with phones.open(), laptop.serving(host.routes(), UsbCable(star), advice) as table:
        host.print_link()
        await asyncio.gather(star.run(), table.run(phones.show_table))
