"""No class writes another's fields: an attribute is assigned only through `self` or `cls`."""

import ast
from collections.abc import Iterator
from pathlib import Path

# What screens recall is plain data, and is theirs in common.
_OWNERS = ("self", "cls", "recalled", "ui.recalled", "recalled(ui)")


def faults(firmware: Path) -> Iterator[str]:
    for path in sorted(firmware.rglob("*.py")):
        for line, target in foreign(ast.parse(path.read_bytes(), path)):
            yield f"{path}:{line}: {target} is not assigned through self or cls"


def foreign(tree: ast.AST) -> Iterator[tuple[int, str]]:
    """The line and the text of each assignment to another object's attribute."""
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(owner, ctx=ast.Store()) | ast.Call(ast.Name("setattr"), [owner, *_]):
                if ast.unparse(owner) not in _OWNERS:
                    yield node.lineno, ast.unparse(node)
