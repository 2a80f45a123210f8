"""Has the board keep one copy of each word that a module lists. Every line keeps its number.

Each word of a constant tuple is loaded as an object of 32 bytes, and so is each equal word that is
later read from the journal. The words of a list become names, which all their uses share.
"""

import ast
import functools
from collections.abc import Iterator

from tabledial.device.install.editing import Edit, edited, parsed


@functools.cache
def interned(source: bytes) -> bytes:
    """Only in what runs once, at import: a function must not build its tuple at each call."""
    assignments = [each for each in parsed(source).body if isinstance(each, ast.Assign)]
    return edited(source, (edit for each in assignments for edit in _edits(each.value)))


def _edits(node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Tuple(items) if all(isinstance(each, ast.Constant) for each in items):
            if any(isinstance(ast.literal_eval(each), str) for each in items):
                yield node, f"tuple({ast.unparse(ast.List(items))})"
        case ast.Lambda() | ast.Call(ast.Name("const")):
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _edits(child)
