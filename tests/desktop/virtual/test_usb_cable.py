"""Who gets a virtual handheld's one USB port."""

import asyncio
import socket

from tablecore.protocol import frames
from tabledial.virtual.hub import Hub
from tabledial.virtual.parts.filesystem import Filesystem
from tabledial.virtual.parts.usb import UsbCable


def test_a_command_has_the_cable_even_if_the_watcher_connects_at_that_moment():
    async def scene():
        hub = Hub(Filesystem())
        cable, running = UsbCable(hub), asyncio.create_task(hub.run())
        ports = [socket.create_server(("127.0.0.1", 0)) for _ in range(2)]
        watcher, command = (socket.create_connection(each.getsockname()) for each in ports)
        async with cable.listening(ports[0], gives_way=True), cable.listening(ports[1]):
            reader, writer = await asyncio.open_connection(sock=command)
            writer.write(frames.encode(["hello"]))
            answer = await reader.read(frames.LONGEST_FRAME)
            for each in (writer, watcher):
                each.close()
        running.cancel()
        return answer

    assert [each[0] for each in frames.Reader().feed(asyncio.run(scene()))] == ["status"]
