"""Named values that open pages are kept up to date with.

They go as server-sent events, which plain HTTP allows in every browser. Safari 26 is reported to
refuse a WebSocket to a bare address.
"""

import asyncio
import json
from contextlib import suppress
from typing import Any

from aiohttp import web

View = dict[str, Any]

BEAT = 2.0  # seconds, after which an empty message tells a page that its line is still up


class Broadcast:
    def __init__(self) -> None:
        self.latest: View = {}
        self.pages: set[asyncio.Event] = set()

    def publish(self, values: View) -> None:
        if values.items() <= self.latest.items():
            return
        self.latest.update(values)
        for changed in self.pages:
            changed.set()


async def stream(request: web.Request, *sources: Broadcast) -> web.StreamResponse:
    """A message holds what has changed since that page's last, so a slow page holds up nothing."""
    response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
    changed, sent = asyncio.Event(), View()
    for source in sources:
        source.pages.add(changed)
    try:
        with suppress(ConnectionError):
            await response.prepare(request)
            while True:
                changed.clear()
                news = {
                    name: value
                    for source in sources
                    for name, value in source.latest.items()
                    if name not in sent or sent[name] != value
                }
                sent.update(news)
                await response.write(f"data: {json.dumps(news)}\n\n".encode())
                with suppress(TimeoutError):
                    async with asyncio.timeout(BEAT):
                        await changed.wait()
    finally:
        for source in sources:
            source.pages.remove(changed)
    return response
