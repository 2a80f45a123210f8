"""Writes the firmware's public constants out where they are used. Every line keeps its number.

On the board, each costs a name, and an entry in every module that imports it.
"""

import ast
from collections.abc import Iterator

from tabledial.device.install.editing import Edit, edited, module_of, parsed

_LONGEST = 40  # each module that uses a text has a copy of it

Constants = dict[str, int | str]


def inlined(sources: dict[str, bytes]) -> dict[str, bytes]:
    """`sources` are by path. One that is reached by a dot stays defined."""
    trees = {path: parsed(source) for path, source in sources.items()}
    constants = {module_of(path): _constants(tree) for path, tree in trees.items()}
    nodes = (node for tree in trees.values() for node in ast.walk(tree))
    reached = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    return {
        path: edited(sources[path], _edits(tree, module_of(path), constants, reached))
        for path, tree in trees.items()
    }


def _constants(tree: ast.Module) -> Constants:
    return {name: value for each in tree.body for name, value in _defined(each).items()}


def _defined(statement: ast.stmt) -> Constants:
    """Nothing, unless all that the statement defines can be written out."""
    match statement:
        case ast.Assign([ast.Name() as target], value) | ast.AnnAssign(
            ast.Name() as target, value=ast.expr() as value
        ):
            targets, values = [[target]], [value]
        case ast.Assign(tuples, ast.Tuple(values)):
            targets = [getattr(each, "elts", []) for each in tuples]
        case ast.Assign(tuples, ast.Call(ast.Name("range"), [ast.Constant(int(count))])):
            targets = [getattr(each, "elts", []) for each in tuples]
            values = [ast.Constant(number) for number in range(count)]
        case _:
            return {}
    literals = [literal for each in values if (literal := _literal(each)) is not None]
    if any(len(names) != len(values) for names in targets) or len(literals) < len(values):
        return {}
    pairs = [pair for names in targets for pair in zip(names, literals, strict=True)]
    found = {ast.unparse(name): literal for name, literal in pairs}
    return found if all(name.isupper() and name[0] != "_" for name in found) else {}


def _literal(value: ast.expr) -> int | str | None:
    match value:
        case ast.Constant(int(number)):
            return number
        case ast.UnaryOp(ast.USub(), ast.Constant(int(number))):
            return -number
        case ast.Constant(str(text)) if len(text.encode()) <= _LONGEST:
            return text
    return None


def _edits(
    tree: ast.Module, module: str, constants: dict[str, Constants], reached: set[str]
) -> Iterator[Edit]:
    known = dict(constants[module])
    for statement in tree.body:
        if (defined := _defined(statement)) and reached.isdisjoint(defined):
            yield statement, "pass"
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and (theirs := constants.get(node.module or "")):
            taken = [each for each in node.names if each.name in theirs]
            known |= {each.asname or each.name: theirs[each.name] for each in taken}
            if taken:
                rest = [each for each in node.names if each not in taken]
                yield node, ast.unparse(ast.ImportFrom(node.module, rest, 0)) if rest else "pass"
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id in known:
            yield node, f"({known[node.id]!r})"
