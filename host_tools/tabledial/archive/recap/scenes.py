"""One evening, cut into scenes, with a line for each thing that a player would remember."""

import re
from dataclasses import dataclass, field
from functools import partial

from tablecore import kinds
from tablecore.common.evening.facts import Together
from tablecore.common.evening.story import steps as steps_of
from tablecore.events import Event
from tablecore.story import Story
from tablecore.words import listed
from tabledial.archive import Archive
from tabledial.archive.actions import SCENE_ENDINGS, Action, Actions
from tabledial.archive.lineage import WholeEvening
from tabledial.archive.recap import asides
from tabledial.games.recap import recap_of

_NUMBERED = re.compile(r"(.+) \d+")


@dataclass(eq=False)
class Line:
    sentences: dict[int, list[str]]  # by event: its excerpt, and then its consequences
    goal: str = ""
    is_note: bool = False


@dataclass
class Scene:
    title: str = ""
    lines: list[Line] = field(default_factory=list)
    has_action: bool = False


class _Brief(Story):
    def names(self, cast: list[int]) -> str:
        """Such as "Ghoul ×3 and Vampire"."""
        alike: dict[str, list[str]] = {}
        for name in map(self.name, cast):
            numbered = _NUMBERED.fullmatch(name)
            alike.setdefault(numbered[1] if numbered else name, []).append(name)
        return listed(
            [f"{stem} ×{len(each)}" if each[1:] else each[0] for stem, each in alike.items()]
        )


def scenes_of(archive: Archive, evening: WholeEvening) -> list[Scene]:
    actions = Actions.of(archive, evening.stretches)
    journal, first, _ = evening.stretches[0]
    writer = _Writer(archive.table(journal, first).state.get("scene_name", ""))
    for stretch in evening.stretches:
        undone = archive.undone(*stretch)
        for event, table in archive.replay(*stretch):
            if event.number not in undone and event.kind not in ("undo", "redo", "checkpoint"):
                told = _Brief(event, table, partial(archive.event, stretch.journal))
                writer.follow(told, actions.at(stretch.journal, event.number))
    scenes: list[Scene] = []
    for scene in writer.scenes:
        if scenes and not (scene.title or scene.has_action):  # only the aftermath of the last
            scenes[-1].lines += scene.lines
        elif scene.lines:
            scenes.append(scene)
    return scenes


def _net_of(refunded: Event, told: Story) -> Story:
    """The event, as if what it gives back had never been paid."""
    before = {key: was for key, was, _ in told.event.changes + refunded.changes}
    changes = [[key, was, told.table.state.get(key)] for key, was in before.items()]
    return Story(told.event.with_changes(changes), told.table)


def _aside(steps: list[Story]) -> str:
    """Each step has all of its event's changes, so those are told only once."""
    told: list[str] = []
    for step in steps:
        kind = step.event.kind
        excerpt = recap_of(kinds.OWNERS.get(kind)).asides.get(kind) or asides.ASIDES.get(kind)
        told.append((excerpt or asides.cast_changes)(step))
    return " ".join(filter(None, dict.fromkeys(told)))


class _Writer:
    def __init__(self, title: str) -> None:
        self.scenes = [Scene(title)]
        self._lines: dict[Action, Line] = {}
        self._unsettled: Line | None = None  # of an action that has been shown and goes on

    def follow(self, told: Story, action: Action | None) -> None:
        self._follow_title(told)
        lines, kind, number = self.scenes[-1].lines, told.event.kind, told.event.number
        if action:
            self._follow_action(told, action)
        elif kind == "abandon" and self._unsettled:
            self._unsettled.sentences[number] = [told.headline()]
        else:
            steps = steps_of(told.facts, told) if isinstance(told.facts, Together) else [told]
            if any(sentences := [_aside(steps), *told.consequences()]):
                lines.append(Line({number: sentences}))
            lines += [Line({number: [note]}, is_note=True) for note in asides.notes(steps[0])]
        if not told.table.stage():
            self._unsettled = None

    def _follow_action(self, told: Story, action: Action) -> None:
        event, scene = told.event, self.scenes[-1]
        recap = recap_of(kinds.OWNERS[event.kind])
        line = self._lines.setdefault(action, Line({}, action.goal))
        if (number := recap.refunds(event)) and (refunded := told.recall(number)):
            del line.sentences.get(number, [])[1:]
            told = _net_of(refunded, told)
        line.sentences[event.number] = [recap.actions[event.kind](told), *told.consequences()]
        if event.kind not in recap.openings:
            scene.lines += [line] * (line not in scene.lines)
            scene.has_action, self._unsettled = True, line

    def _follow_title(self, told: Story) -> None:
        """A name is for the scene so far, unless that has been played under another."""
        was, now = told.change("scene_name")
        scene, kind = self.scenes[-1], told.event.kind
        if kind in SCENE_ENDINGS or (
            was != now and (kind == "bring_on" or (was and scene.has_action))
        ):
            self.scenes.append(Scene(now or ""))
        elif was != now:
            scene.title = now or ""
