"""The handheld's folder in littlefs, which commits a file whole on close or not at all."""

from handheld import reserves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

FOLDER = "/tabledial"
_NO_SUCH_FILE = 2


class Flash:
    def __init__(self, os: "Any", open_file: "Callable[[str, str], Any]") -> None:
        self._os = os
        self._open = open_file
        self._reading = ""  # the file that is still open from the last read
        self._file: Any = None
        self._closed: list[object] = []  # each holds a gap, for a file that is yet to be opened
        self._meanwhile: Callable[[], None] = lambda: None

    def call_at_each_read(self, meanwhile: "Callable[[], None]") -> None:
        """All long work reads the flash as it goes."""
        self._meanwhile = meanwhile

    def names(self) -> list[bytes]:
        """Not as strs, which are slow to make on the chip."""
        try:
            return sorted(self._os.listdir(FOLDER.encode()))
        except OSError as error:
            if error.errno != _NO_SUCH_FILE:
                raise
            return []

    def has(self, name: str) -> bool:
        return name.encode() in self.names()

    def read(self, name: str, offset: int = 0, size: int = -1) -> bytes:
        """To the end, unless a size is given. A file that is not there reads as empty."""
        try:
            self._meanwhile()
        except RuntimeError:
            pass  # the stack is too deep for it here
        while True:
            try:
                if name != self._reading:  # to open one takes 4 ms, and 10 in a full folder
                    self._stop_reading()
                    self._file, self._reading = self._opened(name, "rb"), name
                self._file.seek(offset)
                data: bytes = self._file.read(size)
                return data
            except OSError as error:
                if error.errno != _NO_SUCH_FILE:
                    raise
                return b""
            except MemoryError:
                if not reserves.release():
                    raise

    def append(self, name: str, *runs: "Iterable[bytes]", mode: str = "ab") -> None:
        """All their pieces, in one commit."""
        self._stop_reading()
        try:
            file = self._opened(name, mode)
        except OSError as error:
            if error.errno != _NO_SUCH_FILE:
                raise
            self._os.mkdir(FOLDER)
            file = self._opened(name, mode)
        with file:
            for pieces in runs:
                for piece in pieces:
                    file.write(piece)
        self._closed.append(file)
        self._stop_reading()  # a piece may have been read from this very file, as it was

    def replace(self, name: str, data: bytes) -> None:
        self.append(name, [data], mode="wb")

    def remove(self, name: str) -> None:
        self._stop_reading()
        self._os.remove(FOLDER + "/" + name)

    def discard(self, name: str) -> None:
        """Remove it, if it is there."""
        if self.has(name):
            self.remove(name)

    def rename(self, name: str, new: str) -> None:
        self._stop_reading()
        self._os.rename(FOLDER + "/" + name, FOLDER + "/" + new)

    def free(self) -> int:
        """In bytes. It walks the whole filesystem, so ask seldom."""
        sizes = self._os.statvfs("/")
        return int(sizes[0] * sizes[3])

    def _opened(self, name: str, mode: str) -> "Any":
        """Never in the gap of the one just closed, to which the stack may still point."""
        path = FOLDER + "/" + name
        if len(self._closed) > 1:
            del self._closed[0]
        return self._open(path, mode)

    def _stop_reading(self) -> None:
        file, self._file, self._reading = self._file, None, ""
        if file:
            file.close()
            self._closed.append(file)
