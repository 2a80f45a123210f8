"""One evening, cut into scenes, with a line for each thing that a player would remember."""

from dataclasses import dataclass, field
from functools import partial

from tablecore import kinds
from tablecore.events import Event
from tablecore.story import Story
from tabledial.archive import Archive
from tabledial.archive.actions import Action, Actions
from tabledial.archive.lineage import WholeEvening
from tabledial.archive.recap import wording
from tabledial.games.recap import deeds_of

_ENDINGS = ("close_scene", "end_scene")


@dataclass
class Line:
    deed: str = ""
    goal: str = ""
    consequences: dict[int, list[str]] = field(default_factory=dict)  # by event
    is_note: bool = False


@dataclass
class Scene:
    title: str = ""
    lines: list[Line] = field(default_factory=list)
    has_action: bool = False


def scenes_of(archive: Archive, evening: WholeEvening) -> list[Scene]:
    actions = Actions.of(archive, evening.stretches)
    journal, first, _ = evening.stretches[0]
    writer = _Writer(archive.table(journal, first).state.get("scene_name", ""))
    for stretch in evening.stretches:
        undone = archive.undone(*stretch)
        for event, table in archive.replay(*stretch):
            if event.number not in undone and event.kind not in ("undo", "checkpoint"):
                told = Story(event, table, partial(archive.event, stretch.journal))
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
    event = told.event
    before = {key: was for key, was, _ in event.changes + refunded.changes}
    changes = [[key, was, told.table.state.get(key)] for key, was in before.items()]
    return Story(Event(event.number, event.kind, "", 0, event.values, changes), told.table)


class _Writer:
    def __init__(self, title: str) -> None:
        self.scenes = [Scene(title)]
        self._lines: dict[Action, Line] = {}

    def follow(self, told: Story, action: Action | None) -> None:
        self._follow_title(told)
        scene, kind = self.scenes[-1], told.event.kind
        deeds = deeds_of(kinds.OWNERS.get(kind))
        refunded = told.recall(number) if (number := deeds.refunds(told.event)) else None
        costs = wording.consequences(_net_of(refunded, told) if refunded else told)
        consequences = {(refunded or told.event).number: costs}
        if action:
            if deed := deeds.actions[kind](told.facts, told):
                line = self._line_for(action)
                line.deed = deed  # a later round knows more of how it ended
                line.consequences |= consequences
            return
        deed = deeds.asides[kind](told.facts, told) if kind in deeds.asides else wording.news(told)
        if deed or costs:
            scene.lines.append(Line(deed, consequences=consequences))
        scene.lines += [Line(note, is_note=True) for note in wording.notes(told)]

    def _line_for(self, action: Action) -> Line:
        if action not in self._lines:
            self._lines[action] = Line(goal=action.goal)
            self.scenes[-1].lines.append(self._lines[action])
            self.scenes[-1].has_action = True
        return self._lines[action]

    def _follow_title(self, told: Story) -> None:
        """A name is for the scene so far, unless that has been played under another."""
        was, now = told.change("scene_name")
        scene, kind = self.scenes[-1], told.event.kind
        if kind in _ENDINGS or (was != now and (kind == "bring_on" or (was and scene.has_action))):
            self.scenes.append(Scene(now or ""))
        elif was != now:
            scene.title = now or ""
