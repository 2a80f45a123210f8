"""A phone or the Host's page with no browser, which keeps all that it is sent."""

import asyncio
import itertools
import json
from contextlib import closing, suppress
from urllib.parse import urlsplit

import aiohttp

from tabledial.phones.door import COOKIE
from tests.rig.desktop.lobby import flattened
from tests.rig.desktop.pages import PATIENCE

_TAGS = (f"pg{n:06x}.{n:06x}.1" for n in itertools.count())


def call(scene, keep_alive=True):
    """Run `scene(session)`."""

    async def main():
        connector = aiohttp.TCPConnector(limit=0, force_close=not keep_alive)
        plain = {"cookie_jar": aiohttp.DummyCookieJar(), "connector": connector}
        async with aiohttp.ClientSession(**plain) as session, asyncio.timeout(4 * PATIENCE):
            return await scene(session)

    return asyncio.run(main())


class Line:
    """One stream of server-sent events."""

    def __init__(self, caller, reply, answers):
        self.heard = []  # each message as it came, but for the beats
        self.view = {}
        self._caller = caller
        self.reading = asyncio.create_task(self._read(reply, answers))

    async def until(self, condition):
        try:
            async with asyncio.timeout(PATIENCE):
                while not (self.view and condition()):
                    await asyncio.sleep(0.01)
        except TimeoutError:
            raise AssertionError(f"Still at: {self.view}"[:3000]) from None

    async def tap(self, name, **values):
        """A button of a prompt, once there is one."""

        def forms():
            return [
                f"prompt {prompt['name']}"
                for prompt in self.view.get("prompts", ())
                if any(block.get("name") == name for block, _ in flattened(prompt["blocks"]))
            ]

        await self.until(forms)
        await self._caller.press(forms()[0], name, **values)

    async def _read(self, reply, answers):
        with closing(reply), suppress(aiohttp.ClientError):
            async for line in reply.content:
                if line.strip() and (news := json.loads(line.removeprefix(b"data: "))):
                    self.heard.append(line)
                    self.view |= news
                elif line.strip() and answers:
                    await self._caller.ask("/phone/here", "POST")


class Caller:
    def __init__(self, session, address, secret=None):
        self.session = session
        self.origin = f"http://{urlsplit(address).netloc}"
        self.secret = secret

    async def ask(self, path, method="GET", body=None, **headers):
        """The status and the body. Like a browser, it keeps the cookie that it is given."""
        options = {"headers": self._headers() | headers, "data": body, "allow_redirects": False}
        async with self.session.request(method, self.origin + path, **options) as reply:
            if COOKIE in reply.cookies:
                self.secret = reply.cookies[COOKIE].value
            return reply.status, await reply.text()

    async def draw(self, form, subject=None, **values):
        asked = {"form": form, "subject": subject, "values": values}
        return json.loads((await self.ask("/seat/form", "POST", json.dumps(asked)))[1])

    async def press(self, form, name, subject=None, **values):
        blocks = flattened((await self.draw(form, subject, **values))["blocks"])
        button = next(block for block, _ in blocks if block.get("name") == name)
        asked = {"form": form, "subject": subject, "values": values} | button
        _, answer = await self.ask(f"/seat/press?tag={next(_TAGS)}", "POST", json.dumps(asked))
        assert json.loads(answer)["outcome"] == "done", answer

    async def open(self, path="/phone/live", answers=True):
        reply = await self.session.get(
            self.origin + path, headers=self._headers(), read_bufsize=2**20
        )
        reply.raise_for_status()
        return Line(self, reply, answers and path == "/phone/live")

    async def join(self, link, query=""):
        """Why not, or None."""
        assert (await self.ask(urlsplit(link).path))[0] == 200
        return json.loads((await self.ask("/join" + query, "POST"))[1]).get("refusal")

    async def sit(self, link, name):
        assert await self.join(link) is None
        line = await self.open()
        await line.tap(name)
        await line.until(lambda: line.view["seat"]["name"] == name)
        return line

    def _headers(self):
        cookie = {"Cookie": f"{COOKIE}={self.secret}"} if self.secret else {}
        return {"Origin": self.origin} | cookie
