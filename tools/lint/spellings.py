"""Names that are written as strings: of house rules, settings, kinds of event and state keys."""

import ast
from collections.abc import Iterator
from pathlib import Path

from tablecore import games, kinds
from tablecore.games import RULES
from tools.lint.declarations import keys_of

_KEY = "a key of the table"


def faults(firmware: Path) -> Iterator[str]:
    known = {
        "a house rule": set(RULES),
        "a setting": set(keys_of(firmware / "handheld/storage/settings.py", "_DEFAULTS")),
        "a kind of event": set(kinds.TOPICS | kinds.OWNERS),
    }
    keys = {key for stage in kinds.STAGES for key in stage.keys}
    keys |= {key for check in games.checks() for key in check.keys}
    for path in sorted(firmware.rglob("*.py")):
        for line, what, name in spelt(ast.parse(path.read_bytes(), path)):
            if what == _KEY:
                keys.add(name)
            elif name not in known[what]:
                yield f"{path}:{line}: {name!r} is not {what}"
    for name in sorted(keys & set(RULES)):
        yield f"The rule {name!r} would be stored over {_KEY} that has that name"


def spelt(tree: ast.AST) -> Iterator[tuple[int, str, str]]:
    """The line of each such string, what it must name, and the string."""
    for node in ast.walk(tree):
        if isinstance(node, ast.expr):
            what, names = _use(node)
            yield from ((node.lineno, what, name) for name in names)


def _use(node: ast.expr) -> tuple[str, list[str]]:
    match node:
        case ast.Subscript(owner, key) if _called(owner) == "house":
            return "a house rule", _strings(key)
        case ast.Subscript(owner, key) if _called(owner) == "settings":
            return "a setting", _strings(key)
        case ast.Call(ast.Attribute(owner, "save"), _, given) if _called(owner) == "settings":
            return "a setting", [each.arg for each in given if each.arg]
        case ast.Compare(ast.Attribute(owner, "kind"), _, [other]):
            names = _strings(other)  # characters and trials have kinds too
            if _called(owner).endswith("event") or any(map(kinds.is_known, names)):
                return "a kind of event", names
        case (
            ast.Subscript(owner, key)
            | ast.Call(ast.Attribute(owner, "get" | "set"), [key, *_])
            | ast.Compare(key, _, [owner])
        ) if _called(owner) in ("state", "draft"):
            return _KEY, _strings(key)
    return "", []


def _called(owner: ast.expr) -> str:
    """Such as "house", for `self._house`."""
    return ast.unparse(owner).rpartition(".")[2].lstrip("_")


def _strings(node: ast.expr) -> list[str]:
    match node:
        case ast.Constant(str(text)):
            return [text]
        case ast.Tuple(items) | ast.List(items):
            return [text for item in items for text in _strings(item)]
    return []
