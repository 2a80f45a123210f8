"""A phone or the Host's page with no browser, which keeps all that it is sent."""

import asyncio
import base64
import json
from urllib.parse import urlsplit

import aiohttp

from tabledial.phones.door import COOKIE
from tabledial.virtual import reading
from tests.rig.desktop.pages import PATIENCE

_PAUSE = 0.35  # seconds; the firmware drops input for a moment after a seal


def call(scene):
    """Run `scene(session)`."""

    async def main():
        plain = {"cookie_jar": aiohttp.DummyCookieJar(), "connector": aiohttp.TCPConnector(limit=0)}
        async with aiohttp.ClientSession(**plain) as session, asyncio.timeout(4 * PATIENCE):
            return await scene(session)

    return asyncio.run(main())


class Line:
    """One WebSocket."""

    def __init__(self, socket):
        self.socket = socket
        self.heard = []  # each message as it came
        self.view = {}
        self.reading = asyncio.create_task(self._read())

    async def send(self, *message):
        await self.socket.send_json(message)

    async def until(self, condition):
        try:
            async with asyncio.timeout(PATIENCE):
                while not (self.view and condition()):
                    await asyncio.sleep(0.01)
        except TimeoutError:
            raise AssertionError(f"Still at:\n{self.screen()}\n{self.view}"[:3000]) from None

    def lines(self):
        face = self.view.get("face")
        return reading.read(base64.b64decode(face["pixels"])) if face else [""] * 8

    def screen(self):
        return "\n".join(self.lines())

    async def expect(self, text):
        """And for the words that follow a picture, after which nothing more is on its way."""
        await self.until(
            lambda: text in self.screen() and self.view["face"]["text"] == self.lines()
        )

    async def press(self, *keys):
        for key in keys:
            await self.send("key", key, True)
            await self.send("key", key, False)
            await asyncio.sleep(_PAUSE)

    async def dial(self, value):
        await self.expect("?")
        await self.send("turn", 1)
        await self.until(lambda: self.lines()[2].isdigit())
        clicks = value - int(self.lines()[2])
        for _ in range(abs(clicks)):
            await self.send("turn", 1 if clicks > 0 else -1)
        await self.until(lambda: self.lines()[2] == str(value))

    async def _read(self):
        async for message in self.socket:
            if message.type == aiohttp.WSMsgType.TEXT:
                self.heard.append(message.data)
                self.view |= json.loads(message.data)


class Caller:
    def __init__(self, session, address, secret=None):
        self.session = session
        self.origin = f"http://{urlsplit(address).netloc}"
        self.secret = secret

    async def ask(self, path, method="GET", **headers):
        """The status and the body. Like a browser, it keeps the cookie that it is given."""
        request = self.session.request(
            method, self.origin + path, headers=self._headers() | headers, allow_redirects=False
        )
        async with request as reply:
            if COOKIE in reply.cookies:
                self.secret = reply.cookies[COOKIE].value
            return reply.status, await reply.text()

    async def open(self, path="/phone/live", autoping=True, **headers):
        headers = self._headers() | headers
        address = self.origin + path
        return Line(await self.session.ws_connect(address, headers=headers, autoping=autoping))

    async def join(self, link, query=""):
        """Why not, or None."""
        assert (await self.ask(urlsplit(link).path))[0] == 200
        return json.loads((await self.ask("/join" + query, "POST"))[1]).get("refusal")

    async def sit(self, link, name):
        assert await self.join(link) is None
        line = await self.open()
        await line.until(lambda: line.view["cast"])
        await line.send("pick", next(c["who"] for c in line.view["cast"] if c["name"] == name))
        await line.until(lambda: line.view["seat"]["name"] == name)
        await line.expect("▶" + name)
        return line

    def _headers(self):
        cookie = {"Cookie": f"{COOKIE}={self.secret}"} if self.secret else {}
        return {"Origin": self.origin} | cookie
