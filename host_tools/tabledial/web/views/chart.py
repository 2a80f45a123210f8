"""How everyone's counts rose and fell in one evening: a line of bands for each character."""

from dataclasses import dataclass, field
from itertools import pairwise

from tablecore import keys
from tablecore.common.counters import counters
from tablecore.events import Event
from tablecore.table import Table
from tabledial.games.views import Plot, every_games_views
from tabledial.web.broadcast import View


@dataclass
class _Band:
    name: str = ""
    top: int = 0
    points: list[list[int]] = field(default_factory=list)  # [step, held]
    is_short: bool = False  # whether it has ever been less than full

    def plot(self, step: int, name: str, held: int, top: int) -> "_Band":
        self.name, self.top, self.is_short = name, max(self.top, top), self.is_short or held < top
        if not self.points or self.points[-1][1] != held:
            self.points.append([step, held])
        return self


@dataclass
class _Line:
    name: str = ""
    until: int | None = None  # the step at which they left the stage
    bands: dict[str, _Band] = field(default_factory=dict)
    counters: dict[int, _Band] = field(default_factory=dict)
    marks: _Band = field(default_factory=_Band)

    def view(self) -> View:
        """A counter that has only been given another maximum is not worth drawing."""
        has_moved = any(each.points[1:] for each in (*self.bands.values(), self.marks))
        used = [each for each in self.counters.values() if each.is_short and each.points[1:]]
        return {
            "name": self.name,
            "until": self.until,
            "bands": [vars(each) for each in self.bands.values() if has_moved],
            "counters": [vars(each) for each in used],
            "marks": [step for (_, was), (step, now) in pairwise(self.marks.points) if now > was],
        }


class Chart:
    def __init__(self) -> None:
        self._plot = next((each.plot for each in every_games_views() if each.plot), Plot())
        self._steps = 0
        self._lines: dict[int, _Line] = {}

    def plot(self, cast: list[int], table: Table) -> None:
        for character in map(table.character, cast):
            line = self._lines.setdefault(character.who, _Line())
            line.name, line.until = character.name, None
            line.marks.plot(self._steps, "", self._plot.marks(character), 0)
            for name, held, top in self._plot.bands(character):
                line.bands.setdefault(name, _Band()).plot(self._steps, name, held, top)
            line.counters = {
                each.slot: line.counters.get(each.slot, _Band()).plot(
                    self._steps, each.name, each.held(character), each.maximum(character)
                )
                for each in counters.of_table(table)
            }

    def follow(self, event: Event, table: Table) -> None:
        changed, cast = {key for key, _, _ in event.changes}, table.cast()
        moved = [who for who in cast if changed & {keys.sheet(who), keys.counts(who), "counters"}]
        if moved:
            self._steps += bool(self._lines)
            self.plot(moved, table)
            for who, line in self._lines.items():
                if who not in cast and line.until is None:
                    line.until = self._steps

    def view(self) -> View:
        lines = [line.view() for _, line in sorted(self._lines.items())]
        has_counters = any(line["counters"] for line in lines)
        return {
            "title": Plot.title if has_counters else self._plot.title,
            "mark": self._plot.mark,
            "steps": self._steps + 1,
            "lines": [line for line in lines if line["bands"] or line["counters"]],
        }
