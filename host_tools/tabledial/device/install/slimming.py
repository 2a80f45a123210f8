"""Takes out of a module what would only cost the board heap and time. Every line keeps its number.

MicroPython keeps each name that it has ever loaded, and searches them all for every new one.
"""

import ast
import functools

_GUARD = "TYPE_CHECKING"


@functools.cache
def slimmed(source: bytes) -> bytes:
    """Without what is there for type checkers, and with private literals folded by `const`."""
    try:
        statements = ast.parse(source).body
    except SyntaxError:
        return source  # for mpy-cross to report
    lines = source.splitlines()
    for statement in statements:
        if (shorter := _shorter(statement)) is not None:
            first, last = statement.lineno, statement.end_lineno or statement.lineno
            lines[first - 1 : last] = [shorter.encode()] + [b""] * (last - first)
    return b"\n".join(lines) + b"\n"


def _shorter(statement: ast.stmt) -> str | None:
    match statement:
        case ast.Assign([ast.Name(name)]) if name == _GUARD:
            return ""
        case ast.If(ast.Name(name), orelse=otherwise) if name == _GUARD:
            return "; ".join(map(ast.unparse, otherwise))
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
            return _folded(targets, values)
        case ast.Assign([target], value):
            return _folded([target], [value])
    return None


def _folded(targets: list[ast.expr], values: list[ast.expr]) -> str | None:
    names = [ast.unparse(target) for target in targets]
    if not all(map(_is_private_constant, names)) or not all(map(_is_literal, values)):
        return None
    pairs = zip(names, values, strict=True)
    return "; ".join(f"{name} = const({ast.unparse(value)})" for name, value in pairs)


def _is_private_constant(name: str) -> bool:
    return name.isidentifier() and name.startswith("_") and name.isupper()


def _is_literal(value: ast.expr) -> bool:
    if isinstance(value, ast.Tuple):
        return all(map(_is_literal, value.elts))
    return isinstance(value, ast.Constant) and isinstance(value.value, int | str | bytes)
