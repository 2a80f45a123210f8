"""A handheld for `watch` to follow, on which a test can play meanwhile."""

import contextlib
import socket
import threading

from playwright.sync_api import expect

from tablecore.protocol import frames
from tests.rig.desktop.pages import running


class Bench:
    """A handheld on a loopback socket, with a cable that can be made to misbehave."""

    def __init__(self, player):
        self.player = player
        self.hangs = ""  # "before" or "after" the next command arrives, until it is cleared
        self.role = ""  # to stand in its status
        self._is_hung = False
        self.lock = threading.Lock()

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
    with socket.create_server(("127.0.0.1", 0)) as server:
        threading.Thread(target=bench.serve, args=[server], daemon=True).start()
        device = f"socket://127.0.0.1:{server.getsockname()[1]}"
        with running(folder, "watch", "--no-browser", "--device", device) as address:
            page.goto(address)
            expect(page.locator(".link")).to_have_text("● Live")
            yield bench
        server.shutdown(socket.SHUT_RDWR)
