"""Lays the modules out in the one file that handheld/bundle.py reads, by their short names."""

import ast
import itertools
import struct
from collections.abc import Collection, Iterable, Iterator

from handheld import bundle
from tablecore.modules import short_name
from tabledial.device.install.editing import edited, parsed
from tabledial.errors import Problem

MOUNTER = "handheld.bundle"  # which lies outside the bundle, under its own name


def short_names(modules: Iterable[str]) -> dict[str, str]:
    """By path, such as "tablecore.table"."""
    paths: dict[str, str] = {}
    for path in modules:
        if (other := paths.setdefault(short_name(path), path)) != path:
            raise Problem(f"{path} and {other} would have one name on the board.", "Rename one.")
    return {path: MOUNTER if path == MOUNTER else name for name, path in paths.items()}


def with_short_imports(source: bytes, names: dict[str, str]) -> bytes:
    """Every line keeps its number."""
    imports = [node for node in ast.walk(parsed(source)) if isinstance(node, ast.ImportFrom)]
    ours = [node for node in imports if node.module in names]
    return edited(source, ((node, "; ".join(_imports(node, names))) for node in ours))


def _imports(node: ast.ImportFrom, names: dict[str, str]) -> Iterator[str]:
    for each in node.names:
        if module := names.get(f"{node.module}.{each.name}"):
            yield f"import {module} as {each.asname or each.name}"
    if rest := [each for each in node.names if f"{node.module}.{each.name}" not in names]:
        yield ast.unparse(ast.ImportFrom(names[str(node.module)], rest, 0))


def bundled(modules: dict[str, bytes]) -> bytes:
    """`modules` are compiled, by their names."""
    keys = {name: bundle.key("/" + name) for name in modules}
    buckets: list[list[str]] = [[] for _ in range(bundle.BUCKETS)]
    for name, key in keys.items():
        buckets[key[0] % bundle.BUCKETS].append(name)
    bucket_size = 8 * max(map(len, buckets))
    index_size = bucket_size * bundle.BUCKETS
    starts = itertools.accumulate(map(len, modules.values()), initial=4 + index_size)
    entries = {
        name: keys[name] + struct.pack("<I", at) for name, at in zip(modules, starts, strict=False)
    }
    index = b"".join(
        b"".join(entries[name] for name in each).ljust(bucket_size, b"\0") for each in buckets
    )
    return struct.pack("<I", index_size) + index + b"".join(modules.values())


def files_of(modules: Collection[str]) -> list[str]:
    """The importer makes a name of each."""
    return [f"{bundle.MOUNT_POINT}/{name}.mpy" for name in modules]
