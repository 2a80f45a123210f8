"""Which of a game's events the recap shows, and how much of each one's Story.

Without a `RECAP`, each of them is an action, told by its headline.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from tablecore import games, kinds
from tablecore.characters.character import Character
from tablecore.events import Event
from tablecore.story import Story
from tabledial.games import declared

Excerpt = Callable[[Story], str]


@dataclass(frozen=True)
class GameRecap:
    actions: Mapping[str, Excerpt] = field(default_factory=dict)  # by kind of event
    openings: Sequence[str] = ()  # of those, the kinds that are told only if more follows
    asides: Mapping[str, Excerpt] = field(default_factory=dict)  # worth a line, but no action
    # Whether the second event belongs to the same action as the first.
    continues: Callable[[Event, Event], bool] = lambda _, event: event.kind in kinds.REVEALS
    # The number of an earlier event of its action whose cost this one gives back, or 0.
    refunds: Callable[[Event], int] = lambda _: 0
    standing: Callable[[Character], Sequence[str]] = lambda _: ()


def without_sums(story: Story) -> str:
    """Of a headline that ends with them, after a colon."""
    return story.headline().rpartition(": ")[0] + "."


def recap_of(game: str | None) -> GameRecap:
    if game not in games.DECLARED:
        return GameRecap()
    played = set(games.DECLARED[game].kinds).difference(games.DECLARED[game].settings)
    return declared(game, "recap") or GameRecap(dict.fromkeys(played, Story.headline))
