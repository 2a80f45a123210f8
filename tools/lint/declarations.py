"""What types cannot say of the games' declarations: that their names and places fit together."""

import ast
from collections import Counter
from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path

from tablecore import games, kinds
from tablecore.characters import sheets
from tablecore.record import Record


def faults(firmware: Path) -> Iterator[str]:
    screens = firmware / "handheld" / "screens"
    yield from _strangers("The toasts", keys_of(screens / "shell/news.py", "_TOASTS"), kinds.TOPICS)
    for name, game in games.DECLARED.items():
        named = {
            "during_a_round": game.during_a_round,
            "bids": game.bids,
            "settings": game.settings,
            "own": game.own,
            "stages": [stage.reveal for stage in game.stages if stage.reveal],
            "TOASTS": keys_of(screens / name / "news.py", "TOASTS"),
        }
        for where, names in named.items():
            yield from _strangers(f"The {where} of {name}", names, game.kinds)

    verbs = [*kinds.BIDDING, "cancel", *kinds.TOPICS]
    yield from _twice("kind", verbs + [kind for game in games.ALL for kind in game.kinds])
    yield from _twice("rule", [rule.name for game in games.ALL for rule in game.rules])
    yield from _twice("field", [field.name for field in sheets.FIELDS])

    yield from _misplaced("a sheet", {field.name: field.place for field in sheets.FIELDS})
    for record in _records():
        places = {name: getattr(record, name) for name in record.names()}
        yield from _misplaced(f"{record.__module__}.{record.__name__}", places)


def _strangers(where: str, names: Iterable[str], known: Iterable[str]) -> Iterator[str]:
    for name in sorted(set(names) - set(known)):
        yield f"{where}: {name!r} is not among its kinds of event"


def _twice(what: str, names: Iterable[str]) -> Iterator[str]:
    for name, count in Counter(names).items():
        if count > 1:
            yield f"The {what} {name!r} is declared more than once"


def _misplaced(what: str, places: dict[str, int]) -> Iterator[str]:
    if sorted(places.values()) != list(range(len(places))):
        yield f"The places of {what} must run from 0 with no gap or clash: {places}"


def keys_of(module: Path, name: str) -> list[str]:
    """Read from the source, since some modules can be imported only on a board."""
    for statement in ast.parse(module.read_bytes(), module).body:
        match statement:
            case ast.Assign([ast.Name(target)], value) | ast.AnnAssign(
                ast.Name(target), value=ast.expr() as value
            ) if target == name:
                return list(ast.literal_eval(value))
    raise SystemExit(f"{module} must assign {name} a dictionary that is written out")


def _records() -> list[type[Record]]:
    for kind in kinds.TOPICS | kinds.OWNERS:
        import_module(kinds.path("facts", kind))
    return Record.__subclasses__()
