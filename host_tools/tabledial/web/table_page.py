"""The table page's routes. All that it shows comes over USB and through the archive."""

import asyncio
from collections.abc import Callable
from typing import Any

from aiohttp import web

from tablecore.checks import Refused
from tablecore.protocol.sender import Sender
from tabledial.archive import Archive
from tabledial.client import Unconfirmed
from tabledial.errors import Problem
from tabledial.web import page_commands, views
from tabledial.web.broadcast import Broadcast, View
from tabledial.web.odds_worker import OddsWorker
from tabledial.web.roster_preview import preview
from tabledial.web.server import page
from tabledial.web.views.party import encounters, note_on
from tabledial.web.watcher import Watcher


class TablePage:
    def __init__(self, device: str | None, archive: Archive, if_silent: str = "") -> None:
        self._archive = archive
        self._watcher = Watcher(device, archive, if_silent)
        self._broadcast = Broadcast()
        self._odds_worker = OddsWorker()

    def routes(self) -> list[web.RouteDef]:
        return [
            page("/table", "table.html"),
            web.get("/table/live", self._live),
            web.get(r"/table/evenings/{journal}/{number:\d{1,9}}", self._evening),
            web.post("/table/command", self._command),
            web.post("/table/encounters", self._encounters),
            web.post(r"/table/notes/{who:\d{1,9}}", self._note),
            web.post("/table/roster", self._roster),
            web.post("/table/odds", self._odds),
        ]

    async def run(self, share: Callable[[View], None] = lambda _: None) -> None:
        """`share` is given all that the page is."""

        def publish(view: View) -> None:
            self._broadcast.publish(view)
            share(view)

        await self._watcher.run(publish)

    async def _live(self, request: web.Request) -> web.WebSocketResponse:
        async with self._broadcast.connect(request) as socket:
            async for _ in socket:
                pass  # reading is how a close is noticed
        return socket

    async def _evening(self, request: web.Request) -> web.Response:
        journal, number = request.match_info["journal"], int(request.match_info["number"])
        try:
            for evening in await asyncio.to_thread(self._archive.evenings, journal):
                if evening.number == number:
                    past = asyncio.to_thread(views.table_at, self._archive, journal, evening.last)
                    return web.json_response(await past)
        except Problem as problem:
            raise web.HTTPServiceUnavailable(text=str(problem)) from problem
        raise web.HTTPNotFound(text=f"Evening {number} is not in the archive.")

    async def _encounters(self, _: web.Request) -> web.Response:
        """A POST, so that only our own pages may ask, and no cache keeps the answer."""
        return web.json_response(encounters(self._watcher.table))

    async def _note(self, request: web.Request) -> web.Response:
        try:
            return web.json_response(note_on(self._watcher.table, int(request.match_info["who"])))
        except Refused as refusal:
            raise web.HTTPNotFound(text=str(refusal)) from refusal

    async def _roster(self, request: web.Request) -> web.Response:
        """The body is a file. One far past a roster's limit is turned away by aiohttp."""
        data, query, table = await request.read(), request.query, self._watcher.table
        name, only = query.get("name", "The file"), query.getall("only", [])
        read = asyncio.to_thread(preview, data, name, only, query.get("encounter", ""), table)
        return web.json_response(await read)

    async def _odds(self, request: web.Request) -> web.Response:
        """The body is what is typed. A page hangs up when that changes, which ends the work."""
        text = (await request.read()).decode(errors="replace")
        return web.json_response(await self._odds_worker.odds_of(text))

    async def _command(self, request: web.Request) -> web.Response:
        """A refusal is an answer like any other, so it too is a 200."""
        command, tag = await _hosts_command(request), request.query.get("tag")
        if tag is not None and not Sender(tag).is_sound():
            raise web.HTTPBadRequest(text="That is not a command's tag.")
        if tag and tag in self._watcher.table.tags:
            return _answer("repeat")
        try:
            if sent := page_commands.for_keeper(self._watcher.table, command):
                await asyncio.to_thread(self._watcher.command, sent, tag)
        except Refused as refusal:
            return _answer("refused", str(refusal))
        except Unconfirmed as doubt:
            return _answer("unknown", doubt.cause)
        except Problem as problem:
            return _answer("unsent", str(problem))
        return _answer("done")


def _answer(outcome: str, refusal: str = "") -> web.Response:
    return web.json_response({"outcome": outcome, "refusal": refusal})


async def _hosts_command(request: web.Request) -> list[Any]:
    try:
        command = await request.json()
    except (ValueError, LookupError, RecursionError):
        command = None
    if not isinstance(command, list) or not command or command[0] not in page_commands.VERBS:
        raise web.HTTPBadRequest(text="That is not one of the Host's commands.")
    return command
