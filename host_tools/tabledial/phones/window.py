"""What one phone is sent, and what it may send. It can name no handheld, so it has only its own."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from aiohttp import WSMsgType, web

from tabledial.phones import limits
from tabledial.phones.lobby import Lobby
from tabledial.phones.phone import Phone
from tabledial.virtual.fingers import Fingers
from tabledial.virtual.unit import Unit
from tabledial.web.broadcast import Broadcast, View
from tabledial.web.handheld import Face, Grip, parsed

_HEARTBEAT = 4.0  # seconds; a phone that misses one by half as long again is away


class Window:
    def __init__(self, lobby: Lobby, phone: Phone) -> None:
        self.requests = limits.Allowance(*limits.REQUESTS)
        self.sockets: list[web.Request] = []
        self._lobby = lobby
        self._phone = phone
        self._messages = limits.Allowance(*limits.MESSAGES)
        self._broadcast = Broadcast()
        self._face = Face()

    def show(self, cast: list[View]) -> None:
        phone, seats = self._phone, self._lobby.seats
        unit, _ = self._handheld()
        seat = {
            "name": phone.name(),
            "who": phone.who if phone.character else 0,
            "absence": phone.absence,
            "is_host": phone.is_host,
            "player": seats.player(phone),
            "is_awaited": seats.is_awaited(phone),
            "asking": seats.requests().get(phone.claim.sender.tag, "") if phone.claim else "",
            "notice": phone.notice,
        }
        self._broadcast.publish({"seat": seat, "cast": cast, "face": self._face.of(unit)})

    def close(self) -> None:
        for request in self.sockets:
            _hang_up(request)

    async def serve_handheld(self, request: web.Request) -> web.WebSocketResponse:
        grip = Grip(limits.MOST_CLICKS)
        self._phone.arrive()
        try:
            return await self._serve(request, self._broadcast, partial(self._obey, grip))
        finally:
            grip.let_go()
            self._phone.leave()

    async def serve_table(self, request: web.Request, table: Broadcast) -> web.WebSocketResponse:
        return await self._serve(request, table, lambda _: False)

    async def _serve(
        self, request: web.Request, broadcast: Broadcast, obey: Callable[[Any], bool]
    ) -> web.WebSocketResponse:
        """Even a pong counts as a message. One past a limit, or a bad one, ends the connection."""
        options = {"max_msg_size": limits.LONGEST_MESSAGE + 1, "heartbeat": _HEARTBEAT}
        async with (
            self._counted(request),
            broadcast.connect(request, autoping=False, **options) as socket,
        ):
            async for message in socket:
                is_sound = not self._messages.spend() and self._phone in self._lobby.phones
                if message.type != WSMsgType.PONG:
                    is_text = message.type == WSMsgType.TEXT
                    is_sound = is_sound and is_text and obey(parsed(message.data))
                if not is_sound:
                    self.requests.exhaust()
                    _hang_up(request)
                    break
        return socket

    @asynccontextmanager
    async def _counted(self, request: web.Request) -> AsyncIterator[None]:
        """The oldest goes, since a phone that has lost the Wi-Fi leaves dead ones behind."""
        self.sockets.append(request)
        for old in self.sockets[: -limits.MOST_SOCKETS]:
            _hang_up(old)
        try:
            yield
        finally:
            self.sockets = [each for each in self.sockets if each is not request]

    def _obey(self, grip: Grip, message: Any) -> bool:
        match message:
            case ["ping", int(number)]:
                self._broadcast.publish({"pong": number})
                return True
        return self._act(grip, message)

    def _act(self, grip: Grip, message: Any) -> bool:
        self._lobby.star.rouse()
        match message:
            case ["pick", int(who)] if not self._messages.spend(limits.COST_OF_A_PICK):
                self._lobby.pick(self._phone, int(who))
            case ["never mind"]:
                self._lobby.drop_claim(self._phone)
            case _:
                _, fingers = self._handheld()
                is_swamped = fingers and fingers.backlog() >= limits.MOST_BACKLOG
                return not is_swamped and grip.obey(message, fingers)
        return True

    def _handheld(self) -> tuple[Unit, Fingers] | tuple[None, None]:
        """A unit is out of reach unless it follows, so it can never be promoted."""
        star, spoke = self._lobby.star, self._phone.spoke
        if self._phone.is_host:
            return star.hub, star.fingers
        return (spoke.unit, spoke.fingers) if spoke and spoke.follows() else (None, None)


def cast_of(lobby: Lobby) -> list[View]:
    """Whom a phone may pick."""
    return [
        {
            "who": character.who,
            "name": character.name,
            "is_players": character.is_party(),
            "is_held": lobby.seats.holder(character.who) is not None,
        }
        for character in lobby.seats.table().everyone()
    ]


def _hang_up(request: web.Request) -> None:
    if request.transport:
        request.transport.abort()
