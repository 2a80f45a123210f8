"""Changes to a module's source that leave every line its number, for tracebacks."""

import ast
import functools
from collections.abc import Iterable

Edit = tuple[ast.expr | ast.stmt, str]


@functools.cache
def parsed(source: bytes) -> ast.Module:
    try:
        return ast.parse(source)
    except SyntaxError:
        return ast.Module([], [])  # for mpy-cross to report


def edited(source: bytes, edits: Iterable[Edit]) -> bytes:
    """Each node is replaced by one line of text. They must not overlap."""
    lines = source.split(b"\n")
    for node, text in sorted(edits, key=lambda edit: (-edit[0].lineno, -edit[0].col_offset)):
        first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
        line = lines[first][: node.col_offset] + text.encode() + lines[last][node.end_col_offset :]
        lines[first : last + 1] = [line] + [b""] * (last - first)
    return b"\n".join(lines)


def module_of(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
