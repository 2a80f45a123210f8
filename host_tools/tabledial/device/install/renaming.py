"""Lets the firmware's inner names share a few short spellings. Every line keeps its number.

MicroPython keeps each name that it has ever loaded, and searches them all for every new one. Two
inner names can share a spelling unless one module, with its base classes, sees both.
"""

import ast
import functools
import io
import itertools
import tokenize

from tabledial.device.install.editing import parsed
from tabledial.device.install.inner_names import inner_names


def renamed(sources: dict[str, bytes]) -> dict[str, bytes]:
    """`sources` are by path, such as "tablecore/table.py"."""
    short = spellings(sources)
    return {path: respelt(source, short) for path, source in sources.items()}


def spellings(sources: dict[str, bytes]) -> dict[str, str]:
    inner = inner_names(sources)
    scopes = [_names_seen(path, sources) & inner for path in sources]
    short: dict[str, str] = {}
    for name in sorted(inner):
        taken = {short.get(other) for scope in scopes if name in scope for other in scope}
        short[name] = next(each for n in itertools.count() if (each := f"_{n}") not in taken)
    return short


def _names_seen(path: str, sources: dict[str, bytes]) -> set[str]:
    names = {token.string for token in _name_tokens(sources[path])}
    for module in _homes_of_bases(sources[path]):
        base = module.replace(".", "/") + ".py"
        names |= _names_seen(base, sources) if base in sources else set()
    return names


@functools.cache
def _homes_of_bases(source: bytes) -> list[str]:
    nodes = list(ast.walk(parsed(source)))
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    bases = {ast.unparse(base) for each in classes for base in each.bases}
    imports = [node for node in nodes if isinstance(node, ast.ImportFrom)]
    return [str(each.module) for each in imports if bases & {alias.name for alias in each.names}]


@functools.cache
def _name_tokens(source: bytes) -> list[tokenize.TokenInfo]:
    tokens = tokenize.tokenize(io.BytesIO(source).readline)
    return [token for token in tokens if token.type == tokenize.NAME]


def respelt(source: bytes, short: dict[str, str]) -> bytes:
    lines = source.decode().split("\n")
    for token in reversed(_name_tokens(source)):
        if token.string in short:
            (row, start), (_, end) = token.start, token.end
            lines[row - 1] = lines[row - 1][:start] + short[token.string] + lines[row - 1][end:]
    return "\n".join(lines).encode()
