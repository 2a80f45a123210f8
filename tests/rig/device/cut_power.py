"""Replays a log of flash writes, and boots from the flash as each cut would leave it.

Arguments: the first image, the log, and every how many writes to cut. Prints a line for each cut.
"""

import json
import os
import sys
from binascii import crc32, unhexlify

import littlefs

from handheld.drivers.flash import Flash
from handheld.storage.shelf import Shelf
from tablecore import kinds
from tablecore.dice.source import Dice
from tablecore.journal.keeper import Keeper
from tablecore.protocol import codec
from tablecore.protocol.sender import Sender

BLOCK = littlefs.BLOCK

for kind in ("note", "goal", "ranking"):  # now, as the flash will be mounted over the source
    kinds.home("commands", kind)


class Scratch:
    """The image as it stands. What is written goes to copies, so each cut starts afresh."""

    def __init__(self, image):
        self._image = image
        self._copies = {}

    def block(self, number):
        if number not in self._copies:
            self._copies[number] = bytearray(self._image[number * BLOCK : (number + 1) * BLOCK])
        return self._copies[number]

    def readblocks(self, block, buffer, offset=0):
        source = self._copies.get(block) or self._image[block * BLOCK : (block + 1) * BLOCK]
        buffer[:] = source[offset : offset + len(buffer)]

    def writeblocks(self, block, buffer, offset=0):
        target = self.block(block)
        for at, byte in enumerate(buffer, offset):
            target[at] &= byte  # programming can only clear bits

    def ioctl(self, operation, block):
        if operation == 6:
            self.block(block)[:] = b"\xff" * BLOCK
        return {4: littlefs.BLOCKS, 5: BLOCK}.get(operation, 0)


def tear(device, address, data):
    """Half of the write is done, and the bytes at the tear are noise."""
    block, offset = device.block(address // BLOCK), address % BLOCK
    data = data or b"\xff" * BLOCK
    torn = data[: len(data) // 2] + bytes((address + 37 * n) & 255 for n in range(16))
    block[offset : offset + len(torn)] = torn


def boot(device):
    littlefs.mount(device)
    shelf = Shelf(Flash(os, open), "unit", os.urandom)
    count, state = shelf.table.count, shelf.table.state
    digest = crc32(codec.dumps([[key, state[key]] for key in sorted(state)]))
    sound = not shelf.journal.damaged and not shelf.settings.damaged
    refusal = Keeper(shelf, Dice(os.urandom), "unit", "b").run(
        Sender("a.b.1"), ["note", None, "still on"]
    )
    again = Shelf(Flash(os, open), "unit", os.urandom)
    goes_on = not refusal and again.table.count > count and not again.journal.damaged
    return [count, digest, sound and goes_on]


def main(image_path, log_path, stride):
    with open(image_path, "rb") as file:
        image = memoryview(bytearray(file.read()))
    with open(log_path) as file:
        writes = json.load(file)
    for index, (address, data) in enumerate(writes):
        data = unhexlify(data)
        if index % int(stride) == 0:
            torn = Scratch(image)
            tear(torn, address, data)
            print(json.dumps([index, boot(Scratch(image)), boot(torn)]))
        data = data or b"\xff" * BLOCK
        image[address : address + len(data)] = data


main(*sys.argv[1:])
