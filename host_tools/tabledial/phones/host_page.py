"""The Host's page, on loopback: their own handheld, the link, and who is here."""

import io
from collections.abc import Callable
from typing import Any

import segno
from aiohttp import WSCloseCode, WSMsgType, web
from rich.console import Console

from tabledial import terminal
from tabledial.phones import limits
from tabledial.phones.lobby import Lobby
from tabledial.phones.phone import Phone
from tabledial.virtual.star import HOST, MOST_SPOKES
from tabledial.web.broadcast import Broadcast, View
from tabledial.web.handheld import Face, Grip, parsed
from tabledial.web.server import page


class HostPage:
    def __init__(self, lobby: Lobby, link: Callable[[], str]) -> None:
        self._lobby = lobby
        self._link = link
        self._face = Face()
        self._broadcast = Broadcast()
        lobby.star.after_tick.append(self._show)

    def routes(self) -> list[web.RouteDef]:
        return [
            page("/", "host/host.html"),
            web.get("/host/live", self._live),
            web.get("/host/link.svg", self._code),
        ]

    def print_link(self) -> None:
        drawing, output = io.StringIO(), terminal.for_people()
        segno.make(self._link()).terminal(drawing, compact=True, border=2)
        print(self._link(), file=output, flush=True)
        console = Console(file=output, highlight=False, soft_wrap=True)
        console.print(drawing.getvalue().rstrip("\n"), style="bright_white on black")
        console.print("Scan this with each phone, on the same Wi-Fi. Ctrl-C stops.")

    async def _code(self, _: web.Request) -> web.Response:
        picture = io.BytesIO()
        segno.make(self._link()).save(picture, kind="svg", light="#fff", omitsize=True)
        return web.Response(body=picture.getvalue(), content_type="image/svg+xml")

    async def _live(self, request: web.Request) -> web.WebSocketResponse:
        grip = Grip(limits.MOST_CLICKS)
        async with self._broadcast.connect(request) as socket:
            try:
                async for message in socket:
                    if message.type != WSMsgType.TEXT or not self._obey(parsed(message.data), grip):
                        await socket.close(code=WSCloseCode.UNSUPPORTED_DATA, message=b"Bad input")
            finally:
                grip.let_go()
        return socket

    def _obey(self, message: Any, grip: Grip) -> bool:
        lobby = self._lobby
        lobby.star.rouse()
        match message:
            case ["answer", str(tag), bool(is_allowed)]:
                lobby.answer(tag, is_allowed)
            case ["remove", str(name)]:
                for phone in self._called(name):
                    lobby.remove(phone)
            case ["cover", str(name), bool(is_covered)]:
                for phone in self._called(name):
                    phone.cover(is_covered)
            case ["joining", bool(is_open)]:
                lobby.set_open(is_open)
            case ["new link"]:
                lobby.renew_link()
                self.print_link()
            case _:
                return grip.obey(message, None if lobby.hosts_phone() else lobby.star.fingers)
        return True

    def _called(self, name: str) -> list[Phone]:
        """Nobody, if it has gone meanwhile."""
        return [phone for phone in self._lobby.phones if _id_of(phone) == name]

    def _show(self) -> None:
        """Once the Host bids on a phone, not even their own handheld is shown here."""
        lobby = self._lobby
        phones = sorted(lobby.phones, key=lobby.seats.place_of)
        self._broadcast.publish(
            {
                "face": self._face.of(None if lobby.hosts_phone() else lobby.star.hub),
                "door": {"link": self._link(), "is_open": lobby.is_open, "most": MOST_SPOKES},
                "phones": [self._row(phone) for phone in phones],
                "requests": [self._request(*each) for each in lobby.seats.requests().items()],
                "go_by_place": lobby.seats.go_by_place(),
            }
        )

    def _request(self, tag: str, words: str) -> View:
        asker = next((phone for phone in self._lobby.phones if phone.has_sent(tag)), None)
        claim = asker and asker.claim
        if claim and (claim.sender.tag, claim.who) == (tag, HOST) and self._lobby.hosts_phone():
            words += " Your own phone would no longer be the Host's."
        return {"tag": tag, "name": asker.name() if asker else "A player", "words": words}

    def _row(self, phone: Phone) -> View:
        seats = self._lobby.seats
        return {
            "id": _id_of(phone),
            "name": phone.name(),
            "player": seats.player(phone),
            "is_host": phone.is_host,
            "is_seated": phone.is_on_stage(),
            "is_off_stage": bool(phone.absence),
            "is_here": phone.pages > 0,
            "is_covered": phone.is_covered,
            "is_awaited": seats.is_awaited(phone),
        }


def _id_of(phone: Phone) -> str:
    return phone.digest[:12]
