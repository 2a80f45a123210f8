"""A USB cable as a loopback socket, which pyserial opens as a port on every system."""

import asyncio
import re
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from tabledial.accepting import accepting
from tabledial.virtual.live import Live

BUSY = b"\x15Another program is using this handheld.\n"  # no frame holds a NAK
_HANDOVER = 0.5  # a program that has just closed the port may not have been seen to go yet
_BUFFER = 4096
_WEB_REQUEST = re.compile(rb"[A-Z]+ /")


class UsbCable:
    """Serves one program at a time, as a serial port does."""

    def __init__(self, chain: Live) -> None:
        self.place: int | None = 0  # the unit that it is plugged into
        self._chain = chain
        self._program: asyncio.StreamWriter | None = None
        self._gives_way = False  # whether that program does
        self._waiting = 0  # how many that do not give way are about to have the cable
        self._in_use = asyncio.Lock()
        chain.after_tick.append(self._deliver)
        for unit in chain.units:
            unit.board.usb_out.on_filling = self._deliver

    @asynccontextmanager
    async def listening(
        self, listener: socket.socket, gives_way: bool = False
    ) -> AsyncIterator[str]:
        """Yields what to give --device. A program that `gives_way` is unplugged for any other."""

        def program() -> asyncio.Protocol:
            serve = partial(self._serve, gives_way)
            return asyncio.StreamReaderProtocol(asyncio.StreamReader(), serve)

        try:
            async with accepting(listener, program):
                yield f"socket://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            self.plug_into(None)

    def plug_into(self, place: int | None) -> None:
        self.place = place
        if self._program:
            self._program.close()
            self._program = None

    async def _serve(
        self, gives_way: bool, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        if self._gives_way and not gives_way:
            self.plug_into(self.place)
        # Python 3.11 prints a traceback for a connection that Ctrl-C cancels.
        with suppress(OSError, asyncio.CancelledError):
            if await self._take(gives_way):
                self._gives_way = gives_way
                try:
                    if not (gives_way and self._waiting):
                        await self._carry(reader, writer)
                finally:
                    self._program = None
                    self._in_use.release()
            elif not gives_way:
                await reader.read(_BUFFER)
                writer.write(BUSY)
        writer.close()

    async def _take(self, gives_way: bool) -> bool:
        self._waiting += not gives_way
        try:
            return await asyncio.wait_for(self._in_use.acquire(), _HANDOVER)
        except TimeoutError:
            return False
        finally:
            self._waiting -= not gives_way

    async def _carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        if self.place is None:
            return
        unit = self._chain.units[self.place]
        unit.board.usb_out.clear()
        self._program = writer
        data = await reader.read(_BUFFER)
        if _WEB_REQUEST.match(data):  # any web page can have a browser post to a loopback port
            return
        while data and unit.app:
            unit.board.usb_in += data
            self._chain.wake()
            while len(unit.board.usb_in) > _BUFFER:
                await asyncio.sleep(0.01)
            data = await reader.read(_BUFFER)

    def _deliver(self) -> None:
        if self._program and self.place is not None:
            sent = self._chain.units[self.place].board.usb_out
            # While the program is not reading, the board's own buffer fills, as a real one does.
            if sent and not self._program.transport.get_write_buffer_size():
                self._program.write(bytes(sent))
                sent.clear()
