"""Finds an image's littlefs in flash, and reads and writes it from outside the chip."""

import struct
from collections.abc import Iterable
from pathlib import PurePosixPath

from littlefs import LittleFS, LittleFSError, UserContext

BLOCK_SIZE = 4096
XIP_BASE = 0x1000_0000
BINARY_INFO_MARKER = struct.pack("<I", 0x7188EBF2)
BLOCK_DEVICE = 7


def find_storage(flash: memoryview) -> memoryview:
    """The part of flash that the image's binary info, as picotool reads it, gives to files."""
    header = bytes(flash[:1024]).find(BINARY_INFO_MARKER)
    if header >= 0:
        first, end = struct.unpack_from("<2I", flash, header + 4)
        for (entry,) in struct.iter_unpack("<I", flash[first - XIP_BASE : end - XIP_BASE]):
            if not 0 <= entry - XIP_BASE < len(flash):
                continue  # this entry lives in RAM
            kind, tag, _name, address, size = struct.unpack_from("<H2s3I", flash, entry - XIP_BASE)
            if (kind, tag) == (BLOCK_DEVICE, b"MP"):
                return flash[address - XIP_BASE :][:size]
    raise ValueError("not a MicroPython image for the RP2040: it declares no file storage")


def write_files(storage: memoryview, files: dict[str, bytes]) -> None:
    filesystem = _open_copy(storage)
    filesystem.format()
    filesystem.mount()
    for name, content in files.items():
        filesystem.makedirs(str(PurePosixPath("/", name).parent), exist_ok=True)
        with filesystem.open(name, "wb") as file:
            file.write(content)
    filesystem.unmount()
    storage[:] = filesystem.context.buffer


def read_files(storage: memoryview) -> dict[str, bytes]:
    filesystem = _open_copy(storage)
    filesystem.mount()
    files = {}
    for folder, _, names in filesystem.walk("/"):
        for name in names:
            path = f"{folder}/{name}".lstrip("/")
            with filesystem.open(path, "rb") as file:
                files[path] = file.read()
    return files


def count_free_blocks(storage: memoryview) -> int:
    filesystem = _open_copy(storage)
    filesystem.mount()
    return filesystem.block_count - filesystem.used_block_count


def count_appends(storage: memoryview, appends: Iterable[tuple[str, bytes]]) -> int:
    filesystem = _open_copy(storage)
    filesystem.mount()
    done, begun = 0, set()
    for path, data in appends:
        try:
            with filesystem.open(path, "ab" if path in begun else "wb") as file:
                file.write(data)
        except LittleFSError as error:
            if error.code != LittleFSError.Error.LFS_ERR_NOSPC:
                raise
            break
        done += 1
        begun.add(path)
    return done


def _open_copy(storage: memoryview) -> LittleFS:
    # MicroPython's own settings: the cache size decides which files are stored inline.
    return LittleFS(
        UserContext(buffer=bytearray(storage)),
        mount=False,
        block_size=BLOCK_SIZE,
        block_count=len(storage) // BLOCK_SIZE,
        read_size=32,
        prog_size=256,
        cache_size=1024,
        lookahead_size=32,
        block_cycles=100,
    )
