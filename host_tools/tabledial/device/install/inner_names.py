"""The names whose spelling matters to nobody outside the firmware's own source."""

import ast
import builtins
import functools
import re
from collections.abc import Iterator

from tabledial.device.install.editing import parsed

_PRIVATE = re.compile(r"\b_[A-Za-z]\w*")


def inner_names(sources: dict[str, bytes]) -> set[str]:
    """Every private name, and each parameter or constant that is only ever a bare word."""
    private: set[str] = set()
    bare: set[str] = set()
    fixed = set(dir(builtins))
    for source in sources.values():
        private.update(_PRIVATE.findall(source.decode()))
        own, reached = _survey(source)
        bare |= own
        fixed |= reached
    return private | {name for name in bare - fixed if name[0] != "_"}


@functools.cache
def _survey(source: bytes) -> tuple[set[str], set[str]]:
    nodes = list(ast.walk(parsed(source)))
    parameters = {node.arg for node in nodes if isinstance(node, ast.arg)}
    words = [node for node in nodes if isinstance(node, ast.Name) and node.id.isupper()]
    constants = {word.id for word in words if isinstance(word.ctx, ast.Store)}
    return parameters | constants, {name for node in nodes for name in _reached(node)}


def _reached(node: ast.AST) -> Iterator[str]:
    """What MicroPython, a look-up by text or the reader of a traceback may know by its spelling."""
    match node:
        case ast.Attribute(attr=name) | ast.keyword(str(name)) | ast.Constant(str(name)):
            yield name
        case ast.FunctionDef(name):
            yield name
        case ast.ClassDef(name, body=body):
            yield name
            fields = [each.target for each in body if isinstance(each, ast.AnnAssign)]
            yield from map(ast.unparse, fields)
        case ast.Import(aliases):
            yield from (part for each in aliases for part in each.name.split("."))
        case ast.ImportFrom(str(module), aliases):
            yield from module.split(".")
            yield from (each.name for each in aliases if not each.name.isupper())
