"""The names whose spelling matters to nobody outside the firmware's own source."""

import ast
import builtins
import functools
import re
from collections.abc import Iterator

from tabledial.device.install.editing import parsed

_PRIVATE = re.compile(r"\b_[A-Za-z]\w*")
_SEVERAL_WORDS = re.compile(r"[a-z]+_\w+")
_MEETS_THE_PLATFORM = re.compile("wiring|drivers|bundle")


def inner_names(sources: dict[str, bytes]) -> set[str]:
    """Every private name, each parameter or constant that is only ever a bare word, and each
    function or attribute of ours whose name has several words, as next to no built-in's has."""
    private: set[str] = set()
    bare: set[str] = set()
    fixed = set(dir(builtins))
    for source in sources.values():
        private.update(_PRIVATE.findall(source.decode()))
        own, reached = _survey(source)
        bare |= own
        fixed |= reached
    return private | {name for name in bare - fixed if name[0] != "_"} | _long_names(sources)


def _long_names(sources: dict[str, bytes]) -> set[str]:
    defined: set[str] = set()
    fixed: set[str] = set()
    for path, source in sources.items():
        is_ours_alone = not _MEETS_THE_PLATFORM.search(path)
        fixed.update(re.findall(r"\w+", path if is_ours_alone else source.decode()))
        nodes = list(ast.walk(parsed(source)))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        for node in nodes:
            match node:
                case ast.FunctionDef(name) | ast.arg(name) | ast.Attribute(_, name, ast.Store()):
                    defined.add(name)
                case ast.Constant(str(text)) if node not in docstrings:
                    fixed.update(re.findall(r"\w+", text))
                case ast.ClassDef():
                    fixed.update(_fields(node))
    return set(filter(_SEVERAL_WORDS.fullmatch, defined - fixed))


def _fields(record: ast.ClassDef) -> list[str]:
    return [ast.unparse(each.target) for each in record.body if isinstance(each, ast.AnnAssign)]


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
        case ast.ClassDef(name):
            yield name
            yield from _fields(node)
        case ast.Import(aliases):
            yield from (part for each in aliases for part in each.name.split("."))
        case ast.ImportFrom(str(module), aliases):
            yield from module.split(".")
            yield from (each.name for each in aliases if not each.name.isupper())
