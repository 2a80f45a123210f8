"""The phones' server, on a socket of its own. It has none of the Host's routes.

A browser's one cookie holds the link's secret until it has joined, and then a secret of its own.
"""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from tablecore.checks import Refused
from tabledial.accepting import accepting
from tabledial.phones import limits
from tabledial.phones.lobby import Full, Lobby
from tabledial.phones.phone import Phone
from tabledial.phones.window import Window, cast_of
from tabledial.web.broadcast import Broadcast, View
from tabledial.web.server import STATIC, own_pages_only, page, running

COOKIE = "tabledial"
_COOKIE_SECONDS = 365 * 24 * 3600
_POLICY = "Content-Security-Policy"
_HOSTS_ALONE = ("forms", "undo", "redo", "evenings")  # of the table page's views
_LONGEST_WAIT = 2.0  # seconds that a request is held for, before it is turned away instead

# Anyone on the network can send nonsense, which is not to fill the Host's terminal.
_UNHEARD = logging.Logger(__name__)
_UNHEARD.addHandler(logging.NullHandler())


class Door:
    def __init__(self, lobby: Lobby, listener: socket.socket) -> None:
        self._lobby = lobby
        self._listener = listener
        self._address = "{}:{}".format(*listener.getsockname())
        self._windows: dict[Phone, Window] = {}
        self._table = Broadcast()
        self._joiners = limits.Allowance(*limits.JOINERS)
        self._strangers = limits.Allowance(*limits.REQUESTS)
        self._refusal = (STATIC / "phone" / "refused.html").read_text(encoding="utf-8")
        lobby.star.after_tick.append(self._show)

    def link(self) -> str:
        return f"http://{self._address}/join/{self._lobby.link}"

    def show_table(self, view: View) -> None:
        public = {name: value for name, value in view.items() if name not in _HOSTS_ALONE}
        self._table.publish(public | {"evenings": []})

    @asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        routes = [
            page("/", "phone/phone.html"),
            web.get("/join/{code}", self._invite),
            web.post("/join", self._join),
            web.get("/phone/live", self._handheld),
            web.get("/table", self._table_page),
            web.get("/table/live", self._table_news),
        ]
        async with running(routes, [self._guard, own_pages_only], logger=_UNHEARD) as runner:
            server = runner.server
            assert server
            async with accepting(self._listener, lambda: self._admit(server)):
                yield

    def _admit(self, server: web.Server) -> asyncio.Protocol:
        asyncio.get_running_loop().call_later(0, self._make_room, server)  # once it is counted
        return server()

    def _make_room(self, server: web.Server) -> None:
        """The oldest are closed, so that idle connections cannot lock anyone out."""
        live = {each.protocol for window in self._windows.values() for each in window.sockets}
        others = [each for each in server.connections if each not in live and each.transport]
        for connection in others[: -(limits.MOST_CONNECTIONS - len(live))]:
            connection.force_close()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """The secret is looked at again after the wait, in which the Host may have acted."""
        wait = self._allowance_for(request).spend()
        if wait > _LONGEST_WAIT:
            await asyncio.sleep(_LONGEST_WAIT)
            raise web.HTTPTooManyRequests
        await asyncio.sleep(wait)
        if self._allowance_for(request) is self._strangers:
            return self._refuse()
        return await handler(request)

    def _allowance_for(self, request: web.Request) -> limits.Allowance:
        if request.headers.get(hdrs.HOST) not in (self._address, self._address.removesuffix(":80")):
            return self._strangers
        if window := self._window_of(request):
            return window.requests
        code = request.match_info.get("code", request.cookies.get(COOKIE, ""))
        is_to_join = request.path.startswith(("/join", "/static/"))
        return self._joiners if is_to_join and self._lobby.is_link(code) else self._strangers

    def _window_of(self, request: web.Request) -> Window | None:
        phone = self._lobby.phone_with(request.cookies.get(COOKIE, ""))
        return self._window(phone) if phone else None

    def _window(self, phone: Phone) -> Window:
        if phone not in self._windows:
            self._windows[phone] = Window(self._lobby, phone)
        return self._windows[phone]

    def _refuse(self) -> web.Response:
        headers = {_POLICY: "default-src 'none'; style-src 'unsafe-inline'"}
        return web.Response(
            status=403, text=self._refusal, content_type="text/html", headers=headers
        )

    async def _invite(self, request: web.Request) -> web.StreamResponse:
        """The page joins, and not this request, which a chat's preview of the link also makes."""
        if self._window_of(request):
            raise web.HTTPSeeOther("/")
        response = web.FileResponse(STATIC / "phone" / "join.html")
        return _with_cookie(response, request.match_info["code"])

    async def _join(self, request: web.Request) -> web.StreamResponse:
        if self._window_of(request):
            return web.json_response({})
        try:
            secret = self._lobby.join(as_host="host" in request.query)
        except Refused as refusal:
            return web.json_response({"refusal": str(refusal), "is_full": type(refusal) is Full})
        return _with_cookie(web.json_response({}), secret)

    async def _handheld(self, request: web.Request) -> web.StreamResponse:
        window = self._window_of(request)
        return await window.serve_handheld(request) if window else self._refuse()

    async def _table_page(self, _: web.Request) -> web.StreamResponse:
        framed = "default-src 'self'; frame-ancestors 'self'; base-uri 'none'"
        return web.FileResponse(STATIC / "table.html", headers={_POLICY: framed})

    async def _table_news(self, request: web.Request) -> web.StreamResponse:
        window = self._window_of(request)
        return await window.serve_table(request, self._table) if window else self._refuse()

    def _show(self) -> None:
        for phone in [each for each in self._windows if each not in self._lobby.phones]:
            self._windows.pop(phone).close()
        cast = cast_of(self._lobby)
        for phone in self._lobby.phones:
            self._window(phone).show(cast)


def _with_cookie(response: web.StreamResponse, secret: str) -> web.StreamResponse:
    response.set_cookie(COOKIE, secret, max_age=_COOKIE_SECONDS, httponly=True, samesite="Lax")
    return response
