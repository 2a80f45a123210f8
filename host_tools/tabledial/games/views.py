"""What the page shows of one game alone: `VIEWS`, in a module of the game's name here.

A game needs no such module. What it leaves out is drawn from its declaration and its story.
"""

import importlib
import importlib.util
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tablecore import games
from tablecore.characters.character import Character
from tablecore.story import Story
from tablecore.table import Table
from tabledial.web.broadcast import View

Hands = Callable[[Any, Story], list[View]]  # from an event's facts, a panel for each side


@dataclass(frozen=True)
class Setting:
    """A choice that the command `verb` makes."""

    verb: str
    label: str
    options: Sequence[object]
    chosen: Callable[[Table], object]


@dataclass(frozen=True)
class GameViews:
    card: Callable[[Character, Table], View] | None = None
    captions: Mapping[str, str] = field(default_factory=dict)  # in place of fields' labels
    hands: Mapping[str, Hands] = field(default_factory=dict)  # by kind of event
    told_by_hands: Sequence[str] = ()  # kinds whose story would only repeat their hands
    stages: Mapping[str, str] = field(default_factory=dict)  # their titles
    seats: Callable[[Table], list[View]] | None = None  # of those stages
    turns: Callable[[Table], View | None] = lambda _: None
    settings: Sequence[Setting] = ()
    subtitle: Callable[[Table], str] = lambda _: ""


def views_of(game: str | None) -> GameViews:
    path = f"{__package__}.{game}"
    if game not in games.NAMES or not importlib.util.find_spec(path):
        return GameViews()
    views: GameViews = importlib.import_module(f"{path}.views").VIEWS
    return views


def every_games_views() -> list[GameViews]:
    return [views_of(name) for name in games.NAMES]
