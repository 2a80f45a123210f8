"""What counts as an action in one game, and how a player would tell it: `DEEDS`, in a module of
the game's name here.

A game needs no such module. Each of its events is then an action, told by its story's headline.
"""

import functools
import importlib
import importlib.util
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tablecore import games, kinds
from tablecore.characters.character import Character
from tablecore.events import Event
from tablecore.story import Story

Teller = Callable[[Any, Story], str]  # from an event's facts, a sentence with no sums, or ""


@dataclass(frozen=True)
class Deeds:
    actions: Mapping[str, Teller] = field(default_factory=dict)  # by kind of event
    asides: Mapping[str, Teller] = field(default_factory=dict)  # worth a line, but no action
    # Whether the second event belongs to the same action as the first.
    continues: Callable[[Event, Event], bool] = lambda _, event: event.kind in kinds.REVEALS
    # The number of an earlier event of its action whose cost this one gives back, or 0.
    refunds: Callable[[Event], int] = lambda _: 0
    standing: Callable[[Character], Sequence[str]] = lambda _: ()


def headline(_facts: object, told: Story) -> str:
    return " ".join(told.happening()[:1])


@functools.cache
def deeds_of(game: str | None) -> Deeds:
    if game not in games.DECLARED:
        return Deeds()
    if not importlib.util.find_spec(path := f"{__package__}.{game}"):
        declared = games.DECLARED[game]
        return Deeds({kind: headline for kind in declared.kinds if kind not in declared.settings})
    deeds: Deeds = importlib.import_module(f"{path}.recap").DEEDS
    return deeds
