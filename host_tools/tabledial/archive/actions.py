"""An evening's events gathered into actions, each with the goal that the Host gave it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Self

from tablecore import kinds
from tablecore.common.scenes.facts import Intent
from tablecore.events import Event
from tabledial.archive import Archive
from tabledial.archive.lineage import Stretch
from tabledial.games.recap import recap_of

SCENE_ENDINGS = ("close_scene", "end_scene")


class Place(NamedTuple):
    journal: str
    number: int


@dataclass(eq=False)
class Action:
    start: Place
    latest: Event
    goal: str = ""


class Actions:
    """Is to `follow` each event that is still in force, in order."""

    def __init__(self) -> None:
        self.all: list[Action] = []
        self.next_goal = ""
        self._at: dict[Place, Action] = {}

    @classmethod
    def of(cls, archive: Archive, stretches: Iterable[Stretch]) -> Self:
        actions = cls()
        for stretch in stretches:
            undone = archive.undone(*stretch)
            for event, _ in archive.replay(*stretch):
                if event.number not in undone:
                    actions.follow(stretch.journal, event)
        return actions

    def at(self, journal: str, number: int) -> Action | None:
        """The action that an event is part of."""
        return self._at.get(Place(journal, number))

    def goal_begun_at(self, journal: str, number: int) -> str:
        action = self.at(journal, number)
        return action.goal if action and action.start == (journal, number) else ""

    def follow(self, journal: str, event: Event) -> None:
        recap = recap_of(kinds.OWNERS.get(event.kind))
        if event.kind == "intent":
            self._give(journal, Intent.read(event.values))
        elif event.kind in SCENE_ENDINGS:
            self.next_goal = ""
        elif event.kind in recap.actions:
            place = Place(journal, event.number)
            if self.all and recap.continues(self.all[-1].latest, event):
                self.all[-1].latest = event
            else:
                self.all.append(Action(place, event, self.next_goal))
                self.next_goal = ""
            self._at[place] = self.all[-1]

    def _give(self, journal: str, intent: Intent) -> None:
        if intent.event is None:
            self.next_goal = intent.text
        elif action := self.at(journal, intent.event):
            action.goal = intent.text
