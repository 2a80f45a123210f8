"""The phones' server, on sockets of its own. It has none of the laptop's routes.

A browser's one cookie holds the link's secret until it has joined, and then a secret of its own.
"""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NoReturn

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from tablecore.checks import Refused
from tabledial.accepting import accepting
from tabledial.phones import limits
from tabledial.phones.address import Addresses
from tabledial.phones.lobby import Full, Lobby
from tabledial.phones.windows import Window, Windows
from tabledial.web.pages import seat_routes
from tabledial.web.room import Room, Seat
from tabledial.web.server import STATIC, page, require_origin, running

COOKIE = "tabledial"
_COOKIE_SECONDS = 365 * 24 * 3600
_LONGEST_WAIT = 2.0  # seconds that a request is held for, before it is turned away instead

# Anyone on the network can send nonsense, which is not to fill the Host's terminal.
_UNHEARD = logging.Logger(__name__)
_UNHEARD.addHandler(logging.NullHandler())


class Door:
    def __init__(self, lobby: Lobby, room: Room, windows: Windows, addresses: Addresses) -> None:
        self._lobby, self._room, self._windows, self._addresses = lobby, room, windows, addresses
        self._joiners = limits.Allowance(*limits.JOINERS)
        self._strangers = limits.Allowance(*limits.REQUESTS)
        self._refusal = (STATIC / "phone" / "refused.html").read_text(encoding="utf-8")

    @asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        routes = [
            page("/", "phone/phone.html"),
            web.get("/join/{code}", self._invite),
            web.post("/join", self._join),
            web.get("/phone/live", self._live),
            web.post("/phone/here", self._here),
            *seat_routes(self._room, self._seat_of),
        ]
        guards = [self._guard]
        async with running(routes, guards, limits.LONGEST_REQUEST, logger=_UNHEARD) as runner:
            server, serving = runner.server, list[asyncio.Task[NoReturn]]()
            assert server

            def serve(listener: socket.socket) -> None:
                serving.append(asyncio.create_task(self._accept(listener, server)))

            self._addresses.on_listening = serve
            for listener in self._addresses.listeners.values():
                serve(listener)
            try:
                yield
            finally:
                for task in serving:
                    task.cancel()
                await asyncio.wait(serving)

    async def _accept(self, listener: socket.socket, server: web.Server) -> NoReturn:
        def admit() -> asyncio.Protocol:
            asyncio.get_running_loop().call_later(0, self._make_room, server)  # once it is counted
            return server()

        async with accepting(listener, admit):
            while True:
                await asyncio.Event().wait()

    def _make_room(self, server: web.Server) -> None:
        """The oldest are closed, so that idle connections cannot lock anyone out."""
        live = {each.protocol for each in self._windows.lines()}
        others = [each for each in server.connections if each not in live and each.transport]
        for connection in others[: -(limits.MOST_CONNECTIONS - len(live))]:
            connection.force_close()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """The secret is looked at again after the wait, in which the Host may have acted."""
        wait = self._allowance_for(request).spend()
        if wait:
            await asyncio.sleep(min(wait, _LONGEST_WAIT))
        if wait > _LONGEST_WAIT:
            raise web.HTTPTooManyRequests(text="This phone is sending too much. Wait a moment.")
        if self._allowance_for(request) is self._strangers:
            raise self._refuse()
        require_origin(request, self._origin_of(request))
        return await handler(request)

    def _origin_of(self, request: web.Request) -> str:
        return self._addresses.origin_of(request.headers.get(hdrs.HOST, ""))

    def _allowance_for(self, request: web.Request) -> limits.Allowance:
        if not self._origin_of(request):
            return self._strangers
        if window := self._windows.opened_by(request.cookies.get(COOKIE, "")):
            return window.requests
        code = request.match_info.get("code", request.cookies.get(COOKIE, ""))
        is_to_join = request.path.startswith(("/join", "/static/"))
        return self._joiners if is_to_join and self._lobby.is_link(code) else self._strangers

    def _window_of(self, request: web.Request) -> Window:
        if window := self._windows.opened_by(request.cookies.get(COOKIE, "")):
            return window
        raise self._refuse()

    def _seat_of(self, request: web.Request) -> Seat:
        return self._window_of(request).seat

    def _refuse(self) -> web.HTTPForbidden:
        headers = {"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'"}
        return web.HTTPForbidden(text=self._refusal, content_type="text/html", headers=headers)

    async def _invite(self, request: web.Request) -> web.StreamResponse:
        """The page joins, and not this request, which a chat's preview of the link also makes."""
        if self._lobby.phone_with(request.cookies.get(COOKIE, "")):
            raise web.HTTPSeeOther("/")
        response = web.FileResponse(STATIC / "phone" / "join.html")
        return self._with_cookie(request, response, request.match_info["code"])

    async def _join(self, request: web.Request) -> web.StreamResponse:
        if self._lobby.phone_with(request.cookies.get(COOKIE, "")):
            return web.json_response({})
        try:
            secret = self._lobby.join(as_host="host" in request.query)
        except Refused as refusal:
            return web.json_response({"refusal": str(refusal), "is_full": type(refusal) is Full})
        return self._with_cookie(request, web.json_response({}), secret)

    async def _live(self, request: web.Request) -> web.StreamResponse:
        return await self._window_of(request).serve(request)

    async def _here(self, request: web.Request) -> web.StreamResponse:
        self._window_of(request).hear()
        return web.Response(status=204)

    def _with_cookie(
        self, request: web.Request, response: web.StreamResponse, secret: str
    ) -> web.StreamResponse:
        secure = self._origin_of(request).startswith("https:")
        response.set_cookie(
            COOKIE, secret, max_age=_COOKIE_SECONDS, httponly=True, samesite="Lax", secure=secure
        )
        return response
