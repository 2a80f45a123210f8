"""A web server that only this computer, and only its own pages, can talk to."""

import socket
import threading
import webbrowser
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler, Middleware

from tabledial.accepting import accepting

STATIC = Path(__file__).with_name("static")
_NAMES = ("127.0.0.1", "localhost")
_OF_A_PROXY = (hdrs.FORWARDED, hdrs.VIA, hdrs.X_FORWARDED_FOR, hdrs.X_FORWARDED_HOST)
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def page(path: str, file: str) -> web.RouteDef:
    async def send(_: web.Request) -> web.FileResponse:
        return web.FileResponse(STATIC / file)

    return web.get(path, send)


async def body_of(request: web.Request) -> Any:
    try:
        return await request.json()
    except (ValueError, LookupError, RecursionError):
        raise web.HTTPBadRequest(text="That is not JSON.") from None


@asynccontextmanager
async def serving(
    routes: list[web.RouteDef], listener: socket.socket, browse: bool
) -> AsyncIterator[None]:
    """Prints its address as soon as it answers."""
    async with running(routes, [_this_computer_only]) as runner:
        assert runner.server
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        print(address, flush=True)
        if browse:  # some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        async with accepting(listener, runner.server):
            yield


@asynccontextmanager
async def running(
    routes: list[web.RouteDef],
    guards: Sequence[Middleware],
    longest_body: int = 2**20,
    **options: Any,
) -> AsyncIterator[web.AppRunner]:
    """These routes and the static files, on no socket yet. To hang up ends a request's work."""
    app = web.Application(middlewares=guards, client_max_size=longest_body)
    app.add_routes([*routes, web.static("/static", STATIC)])
    app.on_response_prepare.append(_add_headers)
    runner = web.AppRunner(
        app, access_log=None, shutdown_timeout=0.1, handler_cancellation=True, **options
    )
    await runner.setup()
    try:
        yield runner
    finally:
        await runner.cleanup()


@web.middleware
async def _this_computer_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """This defeats DNS rebinding, and a proxy that was pointed at the wrong port."""
    host = request.headers.get(hdrs.HOST, "")
    if host.partition(":")[0] not in _NAMES or any(each in request.headers for each in _OF_A_PROXY):
        raise web.HTTPForbidden(text="Open this page as http://127.0.0.1, on this computer.")
    require_origin(request, f"http://{host}")
    return await handler(request)


def require_origin(request: web.Request, own: str) -> None:
    """This stops another site, or another port, from acting here."""
    origin = request.headers.get(hdrs.ORIGIN)
    if origin != own and (origin or request.method not in ("GET", "HEAD")):
        raise web.HTTPForbidden(text="Only Tabledial's own pages may do that.")


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
