"""Imports the firmware's modules out of one file.

littlefs gives every file a 4 KB block. Installed one by one, the modules would take half the flash,
and with it half the journal's room.

The file is the length of its index, the index, and the .mpy files end to end. For each module, the
index has the CRC-32 of its path and then its offset. To shorten the search, the CRC's first byte
sorts these into buckets, padded to one length.
"""

import io
import struct
import sys
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FILE = "/lib/handheld/modules.bin"
BUCKETS = 8
MOUNT_POINT = "/fw"
_FILE_STAT = (0x8000,) + (0,) * 9
_NO_SUCH_FILE = 2
_GET_BUFFER_SIZE = 11
_MOST_MODULES = 100  # loaded at once, beside the built-in ones
_BUILT_IN = ("binascii", "io", "json", "machine", "os", "select", "struct", "time")
_search_path: list[str] = []
index: list[bytes] = []  # by bucket. Once emptied, to spare the heap, each is read as it is needed.


def key(path: str) -> bytes:
    return struct.pack("<I", crc32(path.encode()))


class _Stream(io.IOBase):
    """The bundle's file, which the importer cannot close: opening it again takes 6 ms."""

    def __init__(self) -> None:
        self.file = open(FILE, "rb")  # noqa: SIM115

    def readinto(self, buffer: "Any") -> "Any":
        return self.file.readinto(buffer)

    def ioctl(self, request: int, _argument: int) -> int:
        return 255 if request == _GET_BUFFER_SIZE else 0


class _Bundle:
    """As much of a filesystem as `import` asks for."""

    def __init__(self) -> None:
        self._stream = _Stream()
        file = self._stream.file
        self._bucket_size = struct.unpack("<I", file.read(4))[0] // BUCKETS
        index.extend(file.read(self._bucket_size) for _ in range(BUCKETS))
        self._failure: BaseException | None = None
        self._found = 0  # the importer opens only what it has just asked about

    def mount(self, _read_only: bool, _make: bool) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        """The importer asks about a bare name, and then about its source and its .mpy."""
        try:
            if "." not in path:
                self._failure, self._found = None, self._offset(path)
            elif path.endswith(".py") or not (self._found or self._failure):
                raise OSError(_NO_SUCH_FILE)
        except (KeyboardInterrupt, MemoryError, RuntimeError) as failure:
            # The importer takes any exception here for "no such module", so `open` must raise it.
            self._failure = failure
        return _FILE_STAT

    def open(self, _path: str, _mode: str) -> _Stream:
        failure, self._failure = self._failure, None
        if failure:
            raise failure
        self._stream.file.seek(self._found)
        return self._stream  # the importer knows where a module ends

    def _offset(self, path: str) -> int:
        wanted, file, size = key(path), self._stream.file, self._bucket_size
        if index:
            bucket = index[wanted[0] % BUCKETS]
        else:
            file.seek(4 + wanted[0] % BUCKETS * size)
            bucket = file.read(size)
        at = bucket.find(wanted)
        return 0 if at < 0 else int(struct.unpack_from("<I", bucket, at + 4)[0])


def mount() -> None:
    if MOUNT_POINT in sys.path:  # main.py has been run again, from the REPL
        return
    __import__("vfs").mount(_Bundle(), MOUNT_POINT)
    # Each `import json` would first search every other folder in flash, for 18 ms.
    _search_path.extend(folder for folder in sys.path if folder != ".frozen")
    sys.path[:] = [".frozen"]
    for name in _BUILT_IN:  # or it would still ask the bundle each time, for 3 ms
        sys.modules[name] = __import__(name)
    sys.path.insert(0, MOUNT_POINT)
    modules: Any = sys.modules  # which grows now, as a full heap would have no gap for it
    modules.update(dict.fromkeys(range(_MOST_MODULES)))
    for number in range(_MOST_MODULES):
        del modules[number]


def restore_search_path() -> None:
    """For whoever has the REPL next."""
    sys.path.extend(_search_path)
