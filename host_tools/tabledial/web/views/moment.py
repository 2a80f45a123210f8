"""The table as the pages now show it. Every view and every form is worked out from one."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from tablecore import kinds
from tablecore.common.evening.facts import Redo
from tablecore.dice.source import Dice
from tablecore.events import Event
from tablecore.journal.draft import Draft
from tablecore.story import Story
from tablecore.table import Table
from tabledial.archive.actions import Actions

Command = list[Any]
Recall = Callable[[int], Event | None]

COUNTDOWN_MS = 1500  # as long as the handhelds' own
_MOST_RECALLED = 200  # events, which hold some forty opposed actions


@dataclass(frozen=True)
class Moment:
    journal: str
    table: Table  # which is never changed
    recall: Recall
    token: str = ""  # of the round
    sealed: tuple[int, ...] = ()
    automatic: tuple[int, ...] = ()  # of those seats, where that is known
    is_revealing: bool = False  # the reveal is saved, and this is the table from before it
    upcoming: "Moment | None" = None  # the one from after it, where that is known
    is_bid_again: bool = False  # whatever was sealed in this round has been dropped
    hindrance: str = ""  # why the keeper can be sent nothing

    @cached_property
    def in_force(self) -> list[Event]:
        """Tonight's latest events that have not been undone, the newest first."""
        events: list[Event] = []
        number = self.table.undoable
        while number and len(events) < _MOST_RECALLED and (event := self.recall(number)):
            events.append(event)
            number = event.prior
        return events

    @cached_property
    def news(self) -> Event | None:
        """A goal is shown with its action, and does not push it off the stage. Nor does a redo."""
        number = self.table.count
        while (event := self.recall(number)) and number > 1:
            if event.kind not in ("intent", "checkpoint", "redo"):
                break
            number = (Redo.read(event.values).undo if event.kind == "redo" else number) - 1
        return event

    @cached_property
    def actions(self) -> Actions:
        actions = Actions()
        for event in reversed(self.in_force):
            actions.follow(self.journal, event)
        return actions

    def goal(self) -> str:
        """Of the action that the stage shows."""
        action = self.actions.at(self.journal, self.news.number) if self.news else None
        if self.actions.all and self.table.stage() not in (None, "free"):
            action = self.actions.all[-1]
        return action.goal if action else ""

    def story(self, event: Event) -> Story:
        return Story(event, self.table, self.recall)

    def tried(self, command: Command) -> Story:
        """What would come of it, with the table as it would be. Refused as it would be."""
        verb, *arguments = command
        draft = Draft(Table(dict(self.table.state)), Dice(os.urandom), self.recall)
        facts = getattr(kinds.home("commands", verb), verb)(draft, *arguments)
        event = Event(self.table.count + 1, verb, "", 0, facts.stored(), draft.changes())
        return Story(event, draft, self.recall)
