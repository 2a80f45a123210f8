"""Lays the modules out in the one file that handheld/bundle.py reads.

MicroPython keeps the path of each module that it has ever loaded. So a package looks for its
modules in a numbered folder: in /fw/7, and not in /fw/handheld/screens/tears.
"""

import itertools
import struct
from collections.abc import Collection, Iterable

from handheld import bundle

_INIT = "/__init__.py"


def with_short_paths(sources: dict[str, bytes]) -> dict[str, bytes]:
    """`sources` are by path, such as "tablecore/table.py"."""
    told = {}
    for package, folder in _folders(sources).items():
        source = sources.get(package + _INIT, b"")
        joint = "; " if source.startswith(b'"""') else "\n"  # which keeps each line's number
        line = f'__path__ = "{bundle.MOUNT_POINT}{folder}"{joint}'
        told[package + _INIT] = line.encode() + source
    return sources | told


def bundled(modules: dict[str, bytes]) -> bytes:
    """`modules` are compiled, by the paths of their sources."""
    folders = _folders(modules)
    bare = {path: _place(path, folders).removesuffix(".mpy") for path in modules}
    keys = {path: bundle.key(place.removesuffix("/__init__")) for path, place in bare.items()}
    buckets: list[list[str]] = [[] for _ in range(bundle.BUCKETS)]
    for path, key in keys.items():
        buckets[key[0] % bundle.BUCKETS].append(path)
    bucket_size = 8 * max(map(len, buckets))
    index_size = bucket_size * bundle.BUCKETS
    starts = itertools.accumulate(map(len, modules.values()), initial=4 + index_size)
    entries = {
        path: keys[path] + struct.pack("<i", -at if path.endswith(_INIT) else at)
        for path, at in zip(modules, starts, strict=False)
    }
    index = b"".join(
        b"".join(entries[path] for path in each).ljust(bucket_size, b"\0") for each in buckets
    )
    return struct.pack("<I", index_size) + index + b"".join(modules.values())


def names(paths: Collection[str]) -> list[str]:
    """Those that the importer makes up as it loads these modules."""
    folders = _folders(paths)
    words = [word for path in paths for word in path.removesuffix(".py").split("/")]
    return words + [bundle.MOUNT_POINT + _place(path, folders) for path in paths]


def _folders(paths: Iterable[str]) -> dict[str, str]:
    packages = sorted({path.rpartition("/")[0] for path in paths} - {""})
    return {package: f"/{number}" for number, package in enumerate(packages)}


def _place(path: str, folders: dict[str, str]) -> str:
    """Where the importer will look: in its parent's folder, even for a package."""
    parent = path.removesuffix(_INIT).rpartition("/")[0]
    rest = path.removeprefix(parent).strip("/").removesuffix(".py")
    return f"{folders[parent] if parent else ''}/{rest}.mpy"
