"""One evening's story, and how everyone's Humours and counters rose and fell in it."""

from collections.abc import Sequence
from functools import partial

from tablecore.characters.character import Character
from tablecore.common.counters import counters
from tablecore.common.counters.counters import Counter
from tablecore.story import Story
from tablecore.table import Table
from tabledial.archive import Archive
from tabledial.archive.actions import Actions
from tabledial.archive.lineage import Stretch
from tabledial.archive.veil import Veil
from tabledial.web.broadcast import View

# A table that never begins a new evening must not slow the page down.
MOST_EVENTS = 600


def story_and_chart(archive: Archive, evening: Sequence[Stretch], actions: Actions) -> View:
    """`actions` follows the same events."""
    earlier = max(0, sum(last - first + 1 for _, first, last in evening) - MOST_EVENTS)
    entries: list[View] = []
    chart = _Chart()
    skipped = earlier
    for journal, first, last in evening:
        if first + skipped <= last:
            entries += _follow(archive, Stretch(journal, first + skipped, last), chart, actions)
        skipped = max(0, skipped - (last - first + 1))
    for entry in entries:
        entry["goal"] = actions.goal_begun_at(entry["journal"], entry["number"])
    return {"story": {"entries": entries[::-1], "earlier": earlier}, "chart": chart.view()}


def _follow(archive: Archive, stretch: Stretch, chart: "_Chart", actions: Actions) -> list[View]:
    """Its story, which is plotted as it goes."""
    undone, veil = archive.undone(*stretch), Veil()
    entries: list[View] = []
    before = archive.table(stretch.journal, stretch.first - 1)
    chart.plot(before.cast(), before)
    for event, table in archive.replay(*stretch):
        is_undone = event.number in undone
        veil.follow(event, is_undone)
        if veil.hides:
            continue
        if not is_undone:
            actions.follow(stretch.journal, event)
        sentences = Story(
            event, table, partial(archive.event, stretch.journal), is_undone=is_undone
        ).sentences()
        if sentences and (is_undone or event.kind != "intent"):
            place = {"journal": stretch.journal, "number": event.number}
            entries.append(place | {"sentences": sentences, "undone": is_undone})
        touched = {key[1:] for key, _, _ in event.changes if key[:1] in ("@", "#")}
        moved = [who for who in table.cast() if str(who) in touched]
        if any(key == "counters" for key, _, _ in event.changes):
            moved = table.cast()
        if moved and not veil.covers:
            chart.step(moved, table)
    return entries


class _Chart:
    """For each character, points of [step, Blood, Sweat, Tears, Wounds].

    Each of their `counters` has points of [step, held].
    """

    def __init__(self) -> None:
        self._steps = 0
        self._lines: dict[int, View] = {}

    def plot(self, cast: list[int], table: Table) -> None:
        for character in map(table.character, cast):
            line = self._lines.setdefault(character.who, {"points": [], "top": 0, "counters": {}})
            self._mark(line, [*character.humours, character.wounds])
            line.update(
                name=character.name,
                top=max(line["top"], *map(character.maximum, range(3))),
                until=None,
                counters={
                    each.slot: self._band(line["counters"].get(each.slot), each, character)
                    for each in counters.of_table(table)
                },
            )

    def step(self, moved: list[int], table: Table) -> None:
        self._steps += bool(self._lines)
        self.plot(moved, table)
        cast = table.cast()
        for who, line in self._lines.items():
            if who not in cast and line["until"] is None:
                line["until"] = self._steps

    def view(self) -> View:
        lines = []
        for _, line in sorted(self._lines.items()):
            used = [band for band in line["counters"].values() if band["is_used"]]
            if used or len(line["points"]) > 1:
                lines.append(line | {"counters": used})
        return {"steps": self._steps + 1, "lines": lines}

    def _band(self, so_far: View | None, counter: Counter, character: Character) -> View:
        """One that has only been given another maximum is not worth drawing."""
        band = so_far or {"points": [], "top": 0, "is_short": False}
        held, maximum = counter.held(character), counter.maximum(character)
        self._mark(band, [held])
        is_short = band["is_short"] or held < maximum
        return band | {
            "name": counter.name,
            "top": max(band["top"], maximum),
            "is_short": is_short,
            "is_used": is_short and len(band["points"]) > 1,
        }

    def _mark(self, line: View, counts: list[int]) -> None:
        if not line["points"] or line["points"][-1][1:] != counts:
            line["points"].append([self._steps, *counts])
