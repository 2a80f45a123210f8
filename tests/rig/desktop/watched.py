"""A handheld for `watch` to follow, on which a test can play meanwhile."""

import asyncio
import contextlib
import logging
import math
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from logging.handlers import BufferingHandler
from unittest import mock

from playwright.sync_api import expect

from tablecore.protocol import frames
from tabledial import client
from tabledial.archive import Archive
from tabledial.cli import watch

_SKIPPED_SECONDS = 0.2  # at each look at the clock


class Bench:
    """A handheld on a loopback socket, with a cable that can be made to misbehave."""

    def __init__(self, player):
        self.player = player
        self.hangs = ""  # "before" or "after" the next command arrives, until it is cleared
        self.role = ""  # to stand in its status
        self._is_hung = False
        self._skipped = 0
        self.lock = threading.Lock()

    def clock(self):
        """The desktop's. It races while the cable hangs, as no answer is going to come."""
        self._skipped += _SKIPPED_SECONDS * self._is_hung
        return time.monotonic() + self._skipped

    def arrange(self, *command):
        with self.lock:
            self.player.arrange(*command)

    def recover(self):
        self.hangs, self._is_hung = "", False

    def sheet(self, who):
        return self.player.table.character(who).sheet()

    def kinds(self):
        """Of the events since the party was seated."""
        with self.lock:
            return [event.kind for event in self.player.events()][2:]

    def serve(self, server):
        with contextlib.suppress(OSError):
            while True:
                with server.accept()[0] as cable, contextlib.suppress(ConnectionError):
                    reader = frames.Reader()
                    while data := cable.recv(4096):
                        cable.sendall(b"".join(map(self._answer, reader.feed(data))))

    def _answer(self, request):
        self._is_hung |= bool(self.hangs) and request[0] == "do"
        if self._is_hung and self.hangs == "before":
            return b""
        with self.lock:
            port = self.player.port()
            port.write(frames.encode(request))
            data = port.read(1) + port.read(frames.LONGEST_FRAME * 30)
        replies = [] if self._is_hung else frames.Reader().feed(data)
        for reply in replies:
            if reply[0] == "status" and self.role:
                reply[5] = self.role
        return b"".join(map(frames.encode, replies))


@contextlib.contextmanager
def watched(page, folder, player):
    """Opens the table page of `player`'s handheld, and yields its Bench once that is live."""
    bench = Bench(player)
    with (
        socket.create_server(("127.0.0.1", 0)) as server,
        mock.patch.object(client, "Client", partial(client.Client, clock=bench.clock)),
    ):
        threading.Thread(target=bench.serve, args=[server], daemon=True).start()
        with _watching(folder, f"socket://127.0.0.1:{server.getsockname()[1]}") as address:
            page.goto(address)
            expect(page.locator(".link")).to_have_text("● Live")
            yield bench
        server.shutdown(socket.SHUT_RDWR)


@contextlib.contextmanager
def _watching(folder, device):
    """`watch` in a thread, which starts sooner than a program. It must log no error."""
    stop, errors = threading.Event(), BufferingHandler(math.inf)
    errors.setLevel(logging.ERROR)

    async def serve():
        serving = asyncio.create_task(watch._serve(device, archive, listener, browse=False))
        await asyncio.to_thread(stop.wait)
        serving.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await serving

    with (
        Archive(folder) as archive,
        socket.create_server(("127.0.0.1", 0)) as listener,
        ThreadPoolExecutor() as pool,
    ):
        logging.root.addHandler(errors)
        served = pool.submit(asyncio.run, serve())
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            stop.set()
            logging.root.removeHandler(errors)
            served.result()
    assert not errors.buffer, errors.format(errors.buffer[0])
