"""Taking connections on a listening socket.

On Windows, asyncio's own server stops for good if a caller hangs up too soon (CPython #93821).
"""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

_PAUSE = 0.05  # seconds, since an error such as having no more files would come again at once


@asynccontextmanager
async def accepting(
    listener: socket.socket, protocol: Callable[[], asyncio.Protocol]
) -> AsyncIterator[None]:
    """It closes the listener afterwards."""
    with listener:
        listener.setblocking(False)
        task = asyncio.create_task(_accept(listener, protocol))
        try:
            yield
        finally:
            task.cancel()
            await asyncio.wait([task])


async def _accept(listener: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
    loop = asyncio.get_running_loop()
    while True:
        try:
            connection, _ = await loop.sock_accept(listener)
            await loop.connect_accepted_socket(protocol, connection)
        except OSError:
            await asyncio.sleep(_PAUSE)
