"""The installer's builds, each made once for a state of the source and then kept on the disk."""

import fcntl
import functools
import hashlib
import importlib.metadata
import pickle
from pathlib import Path

import handheld
import tablecore
from tabledial.device.install import build, bundling
from tests.rig.micropython import FIRMWARE, ROOT

_FOLDER = ROOT / ".cache" / "builds"
_build = build.files  # as a test may put `files` in its place


def files(board="pico", has_cells=False):
    """As `build.files`."""
    _FOLDER.mkdir(parents=True, exist_ok=True)
    name = f"{board}-{has_cells}"
    path = _FOLDER / f"{name}-{_digest(*tablecore.__path__, *handheld.__path__)}"
    with (_FOLDER / f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # test processes run side by side
        if not path.exists():
            made = pickle.dumps(_build(board, has_cells))
            for stale in sorted(_FOLDER.glob(f"{name}-*"), key=lambda p: p.stat().st_mtime)[:-3]:
                stale.unlink()
            path.write_bytes(made)
        return pickle.loads(path.read_bytes())


def script(source):
    """For a board, whose modules go by short names."""
    return bundling.with_short_imports(source.encode(), build.short_names()).decode()


@functools.cache
def _digest(*packages):
    digest = hashlib.sha256(importlib.metadata.version("mpy-cross").encode())
    digest.update((FIRMWARE / "main.py").read_bytes())
    for folder in map(Path, (*packages, Path(build.__file__).parent)):
        for path in sorted(folder.rglob("*.py")):
            digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()
