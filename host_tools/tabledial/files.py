"""Replacing and removing a file, which Windows refuses while a scanner or indexer has it open."""

import errno
import time
from collections.abc import Callable
from pathlib import Path

_IN_USE = (5, 32)  # Windows' ERROR_ACCESS_DENIED and ERROR_SHARING_VIOLATION
_TRIES, _PAUSE = 500, 0.02  # ten seconds in all


def replace(draft: Path, path: Path) -> None:
    _once_free(path, lambda: draft.replace(path))


def remove(path: Path) -> None:
    _once_free(path, lambda: path.unlink(missing_ok=True))


def _once_free(path: Path, act: Callable[[], object]) -> None:
    for _ in range(_TRIES):
        try:
            act()
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _IN_USE:
                raise
            time.sleep(_PAUSE)
        else:
            return
    raise PermissionError(errno.EACCES, "It is read-only, or open in another program", str(path))
