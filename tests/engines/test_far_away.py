"""A phone plays through Caddy with TLS, on a slow line that is cut. All of it is on loopback."""

import asyncio
import contextlib
import os
import socket
import subprocess
import threading
import time

from playwright.sync_api import expect

from tabledial.web.views.moment import COUNTDOWN_MS
from tests.rig import conda
from tests.rig.desktop.pages import PATIENCE, chromium
from tests.rig.desktop.phones import LISTEN, Thumbs, hosting, new_phone

FAR, CADDY = "127.0.0.3", "127.0.0.4"
DELAY = 0.3  # seconds, each way
CADDYFILE = """{{
    admin off
    skip_install_trust
    auto_https disable_redirects
    default_bind {caddy}
    default_sni {far}
    servers {{
        protocols h1 h2
    }}
}}
https://{far}:{port} {{
    tls internal
    reverse_proxy 127.0.0.1:{phones}
}}
"""
NOTE_THE_BEAT = """() => new MutationObserver(() => {
    window.beat ??= document.querySelector(".countdown")?.style.getPropertyValue("--beat");
}).observe(document.body, { subtree: true, childList: true })"""


class SlowLine:
    """From FAR to CADDY, on one port."""

    def __init__(self):
        self.is_cut, self._writers = False, []
        self._loop = asyncio.new_event_loop()
        self._server = self._loop.run_until_complete(asyncio.start_server(self._connect, FAR, 0))
        self.port = self._server.sockets[0].getsockname()[1]
        threading.Thread(target=self._loop.run_forever, daemon=True).start()

    def cut(self):
        self.is_cut = True
        for writer in self._writers[:]:
            self._loop.call_soon_threadsafe(writer.transport.abort)

    def close(self):
        self.cut()
        self._loop.call_soon_threadsafe(self._server.close)

    async def _connect(self, reader, writer):
        if self.is_cut:
            writer.transport.abort()
            return
        replies, onward = await asyncio.open_connection(CADDY, self.port)
        self._writers += [writer, onward]
        await asyncio.gather(self._carry(reader, onward), self._carry(replies, writer))

    async def _carry(self, reader, writer):
        with contextlib.suppress(ConnectionError):
            while data := await reader.read(2**16):
                self._loop.call_later(DELAY, writer.write, data)
        self._loop.call_later(DELAY, writer.close)


@contextlib.contextmanager
def caddy(folder, port, phones):
    config = folder / "Caddyfile"
    config.write_text(CADDYFILE.format(far=FAR, caddy=CADDY, port=port, phones=phones))
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    command = [conda.program("caddy", "2.11"), "run", "--config", config]
    with subprocess.Popen(command, env=os.environ | homes) as program:
        try:
            deadline = time.monotonic() + PATIENCE
            while not list(folder.rglob(f"{FAR}.json")):  # written after its certificate
                assert program.poll() is None and time.monotonic() < deadline
                time.sleep(0.05)
            yield
        finally:
            program.kill()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def test_an_opposed_action_from_far_away(tmp_path):
    with contextlib.ExitStack() as opened:
        line, port = opened.enter_context(contextlib.closing(SlowLine())), free_port()
        url = f"https://{FAR}:{line.port}"
        opened.enter_context(caddy(tmp_path, line.port, port))
        arguments = ("--listen", f"{LISTEN}:{port}", "--url", url)
        table = opened.enter_context(hosting(tmp_path / "data", *arguments))
        browser = opened.enter_context(chromium())
        expect.set_options(timeout=1000 * PATIENCE)
        host = Thumbs(browser.new_page(), clicks=True)
        host.page.goto(table.page)
        ada = Thumbs(new_phone(browser, ignore_https_errors=True)).join(table.link, "Ada")
        nearby = table.link.replace(url, f"http://{LISTEN}:{port}")
        bo = Thumbs(new_phone(browser)).join(nearby, "Bo")
        assert [each["secure"] for each in ada.page.context.cookies()] == [True]

        ada.tap("Challenge", "Bo")
        bo.tap("Technique 3")
        host.tap("Start bidding")
        ada.tap("Blood/3")
        ada.sees("Bid 3 Blood")
        line.cut()
        ada.sees("The line to the laptop is down")
        bo.tap("Sweat/2", "Seal")
        host.sees("Sealed")
        line.is_cut = False
        expect(ada.page.locator("#down")).to_be_hidden()
        ada.sees("Bid 3 Blood")
        ada.tap("Seal")

        for phone in (ada, bo):
            phone.sees("Ada wins initiative, 9 to 5.", "counts twice")
        ada.page.evaluate(NOTE_THE_BEAT)
        ada.tap("Blood/4", "Seal")
        ada.sees("Take it back")
        bo.tap("Sweat/4", "Seal")
        beat = ada.page.wait_for_function("() => window.beat").json_value()
        line.cut()  # the reveal has come ahead, with its countdown
        for phone in (ada, bo):
            phone.sees("Ada achieves the goal, 11 to 8.")
        assert 3 * float(beat.removesuffix("ms")) <= COUNTDOWN_MS - 1000 * DELAY
