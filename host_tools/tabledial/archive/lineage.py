"""One story across several journals: a promoted copy or a restore carries on from its parent.

lineage = Lineage(archive)
tonight = lineage.evenings(journal)[-1]
for stretch in tonight.stretches:
    for event, table in archive.replay(*stretch):
        ...
"""

import functools
import itertools
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from tabledial.archive import RESTORED, Archive, Promotion


class Stretch(NamedTuple):
    """Events of one journal, from the first to the last."""

    journal: str
    first: int
    last: int


@dataclass(frozen=True)
class WholeEvening:
    """An evening, through any promotions and restores that it saw."""

    number: int
    synced: datetime
    stretches: tuple[Stretch, ...]
    left: bool  # whether it is on a branch that the table did not carry on from

    @property
    def journal(self) -> str:
        """The one that it ends in."""
        return self.stretches[-1].journal


class Lineage:
    """It remembers what it reads, so make a new one after a sync."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._journals = archive.journals()
        self._evenings = functools.cache(archive.evenings)
        self._count = functools.cache(archive.count)
        self._promotions = {each: archive.promotion(each) for each in self._journals}
        self._parents = {journal: self._find_parent(journal) for journal in self._journals}

    def parent(self, journal: str) -> Stretch | None:
        """What a journal was promoted or restored from, whether or not that has been synced."""
        return self._parents.get(journal)

    def is_restore(self, journal: str) -> bool:
        return bool(self.parent(journal)) and not self._promotions[journal]

    def line(self, journal: str, count: int | None = None) -> list[Stretch]:
        """All that led up to an event, or to the journal's latest. The oldest ancestor is first."""
        line = [Stretch(journal, 1, self._count(journal) if count is None else count)]
        while parent := self._nearest_synced(line[0].journal):
            if any(stretch.journal == parent.journal for stretch in line):
                break
            line.insert(0, parent)
        return line

    def evenings(self, journal: str, count: int | None = None) -> list[WholeEvening]:
        """Those of a `line`, oldest first."""
        return self._evenings_in(self.line(journal, count), left=False)

    def story(self) -> list[WholeEvening]:
        """Every event once: for each table the line that goes on, and then the branches it left.

        Among restores that is the one last played, and among promoted copies the longest.
        """
        lines = [self.line(journal) for journal in self._journals]
        parents = {line[-2].journal for line in lines if line[1:]}
        played = {
            self._last_restore(line): self._archive.recency(line[-1].journal)
            for line in sorted(lines, key=lambda line: self._archive.recency(line[-1].journal))
        }

        def precedence(line: list[Stretch]) -> tuple[int, int, bool, int]:
            table, length = self._journals.index(line[0].journal), sum(each.last for each in line)
            return table, -played[self._last_restore(line)], line[-1].journal in parents, -length

        story: list[WholeEvening] = []
        told: dict[str, int] = {}
        for line in sorted(lines, key=precedence):
            untold = [each._replace(first=told.get(each.journal, 0) + 1) for each in line]
            story += self._evenings_in(untold, left=line[0].journal in told)
            told |= {each.journal: max(each.last, each.first - 1) for each in untold}
        return story

    def _evenings_in(self, line: list[Stretch], left: bool) -> list[WholeEvening]:
        pieces = [
            (evening, Stretch(journal, start, end))
            for journal, first, last in line
            for evening in self._evenings(journal)
            if (start := max(first, evening.first)) <= (end := min(last, evening.last))
        ]
        whole = []
        for number, group in itertools.groupby(pieces, lambda piece: piece[0].number):
            evenings, stretches = zip(*group, strict=True)
            whole.append(WholeEvening(number, min(e.synced for e in evenings), stretches, left))
        return whole

    def _last_restore(self, line: list[Stretch]) -> str:
        """Or else the line's first journal."""
        restores = [each.journal for each in line if self.is_restore(each.journal)]
        return restores[-1] if restores else line[0].journal

    def _find_parent(self, journal: str) -> Stretch | None:
        promotion = self._promotions[journal]
        if not (parent := promotion[:2] if promotion else self._archive.restored_from(journal)):
            earlier = self._journals[: self._journals.index(journal)]
            whole = tuple(Stretch(each, 1, self._count(each)) for each in earlier)
            return _unrecorded_restore(self._archive, journal, whole)
        name, count = parent
        # A history that was contradicted has been set aside under a longer id.
        for aside in (each for each in self._journals if each.startswith(f"{name}-")):
            if state_at(self._archive, aside, count) == state_at(self._archive, journal, 1):
                return Stretch(aside, 1, count)
        return Stretch(name, 1, count)

    def _nearest_synced(self, journal: str) -> Stretch | None:
        parent, promotion = self.parent(journal), self._promotions.get(journal)
        if parent and parent.journal in self._journals:
            return parent
        return self._before_the_gap(promotion) if promotion else None

    def _before_the_gap(self, lost: Promotion) -> Stretch | None:
        """Where a parent that was never synced began, by the age of its line at that point."""
        began = lost.age - lost.last + 1
        ages = {lost.root: 1} if lost.root in self._journals else {}  # of each at its first event
        for journal, each in self._promotions.items():
            if each and each.root == lost.root and each.age < began:
                ages[journal] = each.age
        nearest = max(ages, key=ages.__getitem__, default=None)
        return Stretch(nearest, 1, began - ages[nearest] + 1) if nearest else None


def state_at(archive: Archive, journal: str, count: int | None = None) -> dict[str, Any]:
    """What play has made of a table, wherever it was restored from."""
    table = archive.table(journal, count)
    table.set(RESTORED, None)
    return table.state


@functools.lru_cache(maxsize=256)  # it reads whole journals, and a page asks after every event
def _unrecorded_restore(
    archive: Archive, journal: str, earlier: tuple[Stretch, ...]
) -> Stretch | None:
    """Before version 0.3, a restore is known only by beginning as another table once stood."""
    began = archive.table(journal, 1).state
    for stretch in reversed(earlier) if began else ():
        replayed = archive.replay(*stretch)
        if same := [event.number for event, table in replayed if table.state == began]:
            return stretch._replace(last=same[-1])
    return None
