"""What the page shows of one game alone.

What its `VIEWS` leave out is drawn from its declaration and its story.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tablecore import games
from tablecore.characters.character import Character
from tablecore.story import Story
from tablecore.table import Table
from tabledial.games import declared
from tabledial.web.broadcast import View

Hands = Callable[[Any, Story], list[View]]  # from an event's facts, a panel for each side


@dataclass(frozen=True)
class Plot:
    """The counts that a game keeps on everyone, for the evening's chart."""

    title: str = "Counts"
    bands: Callable[[Character], list[tuple[str, int, int]]] = lambda _: []  # name, held, top
    mark: str = ""  # what it is called when `marks` rises
    marks: Callable[[Character], int] = lambda _: 0


@dataclass(frozen=True)
class GameViews:
    card: Callable[[Character, Table], View] | None = None
    plot: Plot | None = None
    captions: Mapping[str, str] = field(default_factory=dict)  # in place of fields' labels
    hands: Mapping[str, Hands] = field(default_factory=dict)  # by kind of event
    told_by_hands: Sequence[str] = ()  # kinds whose story would only repeat their hands
    stages: Mapping[str, str] = field(default_factory=dict)  # their titles
    seats: Callable[[Table], list[View]] | None = None  # of those stages
    turns: Callable[[Table], View | None] = lambda _: None
    subtitle: Callable[[Table], str] = lambda _: ""


def views_of(game: str | None) -> GameViews:
    return declared(game, "views") or GameViews()


def every_games_views() -> list[GameViews]:
    return [views_of(name) for name in games.NAMES]
