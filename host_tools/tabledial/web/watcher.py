"""Follows a handheld over USB into the archive, and says what the table page should show."""

import asyncio
import threading
import time
from collections.abc import Callable
from typing import Any

from tablecore.kinds import REVEALS
from tablecore.table import Table
from tabledial.archive import Archive
from tabledial.client import Client, Disconnected, Status, connect
from tabledial.device.sync import sync, sync_journal
from tabledial.errors import Problem
from tabledial.web import views
from tabledial.web.broadcast import View
from tabledial.web.views.bidding import bidding

COUNTDOWN_MS = 1500  # as long as the handhelds' own
_POLL = 0.1
_RETRY = 0.5
_NOT_LIVE = {  # by the handheld's role
    "cut off": "This handheld holds a copy of the table. Check the link cables.",
    "behind": "Another handheld has a newer table. Choose on the handheld which to play.",
}


class _Stopped(Exception):
    pass


class Watcher:
    """The serial client blocks, so the following is done in a thread."""

    def __init__(self, device: str | None, archive: Archive, if_silent: str) -> None:
        """`if_silent`, unless empty, is what to advise when no handheld answers."""
        self._if_silent = if_silent
        self._device = device
        self._archive = archive
        self._stopping = threading.Event()
        self._show: Callable[[View], object] = lambda _: None
        self._client: Client | None = None
        self._sending = threading.Lock()  # the port must stay open under a command
        self._role = ""
        self._token = ""
        self.table = Table()  # as shown; it is replaced, never changed
        self._shown: tuple[str, int] | None = None

    async def run(self, publish: Callable[[View], None]) -> None:
        loop = asyncio.get_running_loop()
        self._show = lambda view: loop.call_soon_threadsafe(publish, view)
        try:
            await asyncio.to_thread(self._keep_following)
        finally:
            self._stopping.set()

    def command(self, command: list[Any], tag: str | None) -> None:
        """Blocks and raises as Client.command does, or raises a Problem if nothing was sent.

        ["cancel"] means the round being shown.
        """
        command = ["cancel", self._token] if command == ["cancel"] else command
        with self._sending:
            if not self._client:
                raise Problem("No handheld is connected.")
            if self._role in _NOT_LIVE:
                raise Problem(_NOT_LIVE[self._role])
            self._client.command(command, tag)

    def _keep_following(self) -> None:
        journal = self._archive.latest() or ""
        archived = self._turn_to(journal, self._archive.count(journal))
        self._show(archived | self._offline("Looking for a handheld…"))
        while not self._stopping.is_set():
            try:
                with connect(self._device) as client:
                    self._follow(client)
            except Problem as problem:
                advice = self._if_silent if isinstance(problem, Disconnected) else ""
                self._show(self._offline(advice or str(problem)))
                self._stopping.wait(_RETRY)
            except _Stopped:
                return

    def _follow(self, client: Client) -> None:
        status = client.status()
        sync(client, self._archive, self._on_progress)
        self._client, self._role, self._shown = client, status.role, None
        try:
            self._catch_up(client, status, live=False)
            while not self._stopping.wait(_POLL):
                self._catch_up(client, client.status(), live=True)
        finally:
            with self._sending:
                self._client = None

    def _catch_up(self, client: Client, status: Status, live: bool) -> None:
        news: View = {}
        self._role = status.role
        if (status.journal, status.count) != self._shown:
            noticed = time.monotonic()
            if self._shown and self._shown[0] != status.journal:
                sync(client, self._archive)  # its parent may have come onto the shelf with it
            sync_journal(client, self._archive, status.journal, mend=False)
            if live and self._is_fresh_reveal(status):
                self._count_down(status, noticed + COUNTDOWN_MS / 1000)
            news = self._turn_to(status.journal, status.count)
        self._token = status.round
        advice = _NOT_LIVE.get(status.role, "")
        link = {"state": status.role if advice else "live", "advice": advice}
        self._show(news | {"link": link, "bidding": bidding(self.table, status.sealed)})

    def _is_fresh_reveal(self, status: Status) -> bool:
        event = self._archive.event(status.journal, status.count)
        same_table = self._shown is not None and self._shown[0] == status.journal
        return same_table and event is not None and event.kind in REVEALS

    def _count_down(self, status: Status, until: float) -> None:
        """The handhelds save a reveal before their countdown, and the page must not spoil it."""
        before = self._turn_to(status.journal, status.count - 1)
        everyone = list(range(self.table.seats()))
        self._show(before | {"bidding": bidding(self.table, everyone, COUNTDOWN_MS)})
        self._stopping.wait(until - time.monotonic())

    def _turn_to(self, journal: str, count: int) -> View:
        self._shown = journal, count
        self.table = self._archive.table(journal, count)
        return views.table_at(self._archive, journal, count)

    def _offline(self, advice: str) -> View:
        return {"link": {"state": "waiting", "advice": advice}, "bidding": None}

    def _on_progress(self, done: int, total: int) -> None:
        if self._stopping.is_set():
            raise _Stopped
        if done < total:
            self._show(self._offline(f"Syncing: {done:,} of {total:,} events."))
