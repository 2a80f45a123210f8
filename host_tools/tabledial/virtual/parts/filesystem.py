"""Flash as the firmware sees it through littlefs: a file changes whole, on close, or not at all."""

import errno
import io
import os
from collections.abc import Callable
from pathlib import Path

from tabledial import files

BLOCK = 4096
BLOCKS = 352
_FIRMWARE_BLOCKS = 80  # about what the installed firmware takes


class _Writing(io.BytesIO):
    def __init__(self, start: bytes, commit: Callable[[bytes], None]) -> None:
        super().__init__(start)
        self.seek(0, io.SEEK_END)
        self._commit = commit

    def __exit__(self, *_: object) -> None:
        self._commit(self.getvalue())


class Filesystem:
    """One flat folder, in memory. Given a folder on the disk, it lasts between runs."""

    def __init__(self, folder: Path | None = None) -> None:
        self.files: dict[str, bytes] = {}
        self.commits = 0
        self.blocks = BLOCKS - _FIRMWARE_BLOCKS
        self.on_commit: Callable[[], None] = lambda: None
        self._folder = folder
        if folder and folder.is_dir():
            stored = [path for path in folder.iterdir() if path.is_file()]
            self.files = {path.name: path.read_bytes() for path in stored if path.name[0] != "."}

    def open(self, path: str, mode: str) -> io.BytesIO:
        name = _name(path)
        if mode == "rb":
            if name not in self.files:
                raise FileNotFoundError(errno.ENOENT, "No such file", path)
            return io.BytesIO(self.files[name])
        start = self.files.get(name, b"") if mode == "ab" else b""
        return _Writing(start, lambda data: self._commit(name, data))

    def listdir(self, _folder: bytes = b"") -> list[bytes]:
        return [os.fsencode(name) for name in self.files]

    def remove(self, path: str) -> None:
        if self._folder:
            files.remove(self._folder / _name(path))
        del self.files[_name(path)]

    def rename(self, path: str, new: str) -> None:
        if self._folder:
            files.replace(self._folder / _name(path), self._folder / _name(new))
        self.files[_name(new)] = self.files.pop(_name(path))

    def statvfs(self, _path: str) -> tuple[int, ...]:
        return BLOCK, BLOCK, BLOCKS, self._free(), self._free()

    def _free(self) -> int:
        return self.blocks - sum(map(_blocks, self.files.values()))

    def _commit(self, name: str, data: bytes) -> None:
        if _blocks(data) - _blocks(self.files.get(name, b"")) > self._free():
            raise OSError(errno.ENOSPC, "No space left")
        if self._folder:
            self._folder.mkdir(parents=True, exist_ok=True)
            scratch = self._folder / ".writing"
            with scratch.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            files.replace(scratch, self._folder / name)
        self.files[name] = data
        self.commits += 1
        self.on_commit()


def _name(path: str) -> str:
    return path.rpartition("/")[2]


def _blocks(data: bytes) -> int:
    return 0 if len(data) <= 512 else -(-len(data) // BLOCK)  # a small file lives in its folder
