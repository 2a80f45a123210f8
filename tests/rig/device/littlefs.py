"""Real littlefs, with a stock Pico's geometry, on a block device that is a file."""

import vfs

BLOCK = 4096
BLOCKS = 352
_ERASED = b"\xff" * 256
_GEOMETRY = {4: BLOCKS, 5: BLOCK}  # by ioctl


class FileDevice:
    """`watch(address, data)` is told of each program, and with None of each erase."""

    def __init__(self, path, watch=None):
        self._file = open(path, "r+b")  # noqa: SIM115
        self._watch = watch

    def readblocks(self, block, buffer, offset=0):
        self._file.seek(block * BLOCK + offset)
        self._file.readinto(buffer)

    def writeblocks(self, block, buffer, offset=0):
        if self._watch:
            self._watch(block * BLOCK + offset, buffer)
        self._file.seek(block * BLOCK + offset)
        self._file.write(buffer)

    def ioctl(self, operation, block):
        if operation == 6:
            if self._watch:
                self._watch(block * BLOCK, None)
            self._file.seek(block * BLOCK)
            for _ in range(BLOCK // len(_ERASED)):
                self._file.write(_ERASED)
        return _GEOMETRY.get(operation, 0)


def mount(device):
    """At the root, as on a Pico. The computer's own files are out of reach from then on."""
    filesystem = vfs.VfsLfs2(device, progsize=256)
    vfs.umount("/")
    vfs.mount(filesystem, "/")
