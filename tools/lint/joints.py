"""Writes out, as plain imports for mypy to check, every joint that the firmware reaches by name."""

import ast
from collections.abc import Iterator
from pathlib import Path

from tablecore import games, kinds

_CATALOG = Path("firmware/handheld/screens/catalog.py")
_WITHOUT_A_COMMAND = ("checkpoint", "damaged")

_OPENING = '''"""Written by tools/lint/joints.py. Each function is named for its joint."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from typing_extensions import Concatenate, ParamSpec

from handheld.screens.shell.games import Home, Menu, News, Stage
from tablecore.characters.fields import Field
from tablecore.journal.draft import Draft
from tablecore.game import Check, Game
from tablecore.record import Record
from tablecore.journal.sealing import Bidding
from tablecore.story import Story

P = ParamSpec("P")
R = TypeVar("R", bound=Record)

class Exactly(Generic[R]):
    def __init__(self, facts: type[R]) -> None: ...

def returned(command: Callable[Concatenate[Draft, P], R]) -> Exactly[R]:
    raise NotImplementedError

def takes(story: Callable[[R, Story], list[str]], facts: type[R]) -> None: ...
'''


def source() -> str:
    return "\n".join([_OPENING, *_of_the_catalog(), *_of_games(), *_of_kinds(), *_of_reveals()])


def _of_the_catalog() -> Iterator[str]:
    for statement in ast.parse(_CATALOG.read_bytes()).body:
        match statement:
            case ast.AnnAssign(ast.Name(name), value=ast.Constant(str(path))):
                module, _, function = path.partition(":")
                given = f"handheld.screens.{module}.{function or 'run'}"
                catalog = "handheld.screens.catalog"
                yield _function(
                    f"screen_{name}",
                    f"wanted = catalog.load(catalog.{name}); wanted = given",
                    catalog=catalog,
                    given=given,
                )


def _of_games() -> Iterator[str]:
    for name, game in games.DECLARED.items():
        yield _fits(f"declaration_of_{name}", f"tablecore.{name}.game.GAME", "Game")
        yield _fits(f"fields_of_{name}", f"tablecore.{name}.fields.FIELDS", "Sequence[Field]")
        yield _fits(f"checks_of_{name}", f"tablecore.{name}.checks.CHECKS", "Sequence[Check]")
        for part in ["home", "menu", "news"] + ["stage"] * bool(game.stages):
            yield _fits(f"{part}_of_{name}", f"handheld.screens.{name}.{part}", part.title())


def _of_kinds() -> Iterator[str]:
    for kind in kinds.TOPICS | kinds.OWNERS:
        facts, story, command = _parts(kind)
        yield _function(f"story_of_{kind}", "takes(story, facts)", facts=facts, story=story)
        if kind not in _WITHOUT_A_COMMAND:
            exactly = "wanted = Exactly(facts); made = returned(command); wanted = made"
            yield _function(f"command_of_{kind}", exactly, facts=facts, command=command)


def _of_reveals() -> Iterator[str]:
    for kind in kinds.REVEALS:
        shape = "Callable[[Draft, list[list[int]], list[int]], Record]"
        yield _fits(f"reveal_of_{kind}", _parts(kind)[2], shape)
        yield _fits(f"bidding_of_{kind}", kinds.path("commands", kind), "Bidding")


def _parts(kind: str) -> tuple[str, str, str]:
    """The paths of its class of facts, its story and its command."""
    return (
        f"{kinds.path('facts', kind)}.{kinds.class_name(kind)}",
        f"{kinds.path('story', kind)}.{kind}",
        f"{kinds.path('commands', kind)}.{kind}",
    )


def _fits(joint: str, path: str, shape: str) -> str:
    return _function(joint, f"_given: {shape} = given", given=path)


def _function(joint: str, statement: str, **paths: str) -> str:
    imports = [
        "from {} import {} as {}".format(*path.rsplit(".", 1), name) for name, path in paths.items()
    ]
    return "\n    ".join([f"def {joint}() -> None:", *imports, statement]) + "\n"
