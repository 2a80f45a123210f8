"""Where virtual handhelds keep their flash between runs."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from handheld.network import MOST_UNITS
from handheld.storage.segments import listed
from tabledial.errors import Problem
from tabledial.virtual.filesystem import Filesystem


@contextmanager
def stored_flash(data: Path, command: str, count: int) -> Iterator[list[Filesystem]]:
    """The flash of one command's handhelds, which no other program may write meanwhile."""
    if not 1 <= count <= MOST_UNITS:
        raise Problem(
            f"A chain holds 1 to {MOST_UNITS} handhelds, not {count}.",
            "Give --handhelds a number in that range.",
        )
    folder = data / "handhelds" / command
    folder.mkdir(parents=True, exist_ok=True)
    # SQLite's is the standard library's one portable file lock, and it ends with its process.
    try:
        lock = sqlite3.connect(folder / "lock", timeout=0)
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            cause, remedy = f"Another `tabledial {command}` is using {data}.", "Stop it"
        else:
            cause, remedy = f"{folder} cannot be written to.", "Check its permissions"
        raise Problem(cause, f"{remedy}, or use another folder with --data.") from error
    with closing(lock):
        yield [Filesystem(folder / str(place + 1)) for place in range(count)]


def is_new(flash: Filesystem) -> bool:
    """Whether nothing has ever been played on it."""
    return not listed(sorted(flash.files))
