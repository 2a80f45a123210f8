"""One story across several journals: a promoted copy carries on from its parent.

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
from typing import NamedTuple

from tabledial.archive import Archive


class Stretch(NamedTuple):
    """Events of one journal, from the first to the last."""

    journal: str
    first: int
    last: int


@dataclass(frozen=True)
class WholeEvening:
    """An evening, through any promotions that it saw."""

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
        self._parents = {journal: self._find_parent(journal) for journal in self._journals}

    def parent(self, journal: str) -> Stretch | None:
        """What a journal was promoted from, whether or not that has been synced."""
        return self._parents.get(journal)

    def line(self, journal: str, count: int | None = None) -> list[Stretch]:
        """All that led up to an event, or to the journal's latest. The oldest ancestor is first."""
        line = [Stretch(journal, 1, self._count(journal) if count is None else count)]
        while (parent := self.parent(line[0].journal)) and parent.journal in self._journals:
            if any(stretch.journal == parent.journal for stretch in line):
                break
            line.insert(0, parent)
        return line

    def evenings(self, journal: str, count: int | None = None) -> list[WholeEvening]:
        """Those of a `line`, oldest first."""
        return self._evenings_in(self.line(journal, count), left=False)

    def campaign(self, journal: str) -> list[WholeEvening]:
        """As `evenings`, and back through every restore too."""
        line = self.line(journal)
        while source := self._restored_from(line):
            line[:0] = self.line(source.journal, source.last)
        return self._evenings_in(line, left=False)

    def story(self) -> list[WholeEvening]:
        """Every event once: for each table its longest line, and then the branches it left."""
        parents = {parent.journal for parent in self._parents.values() if parent}

        def precedence(line: list[Stretch]) -> tuple[int, bool, int]:
            length = sum(stretch.last for stretch in line)
            return self._journals.index(line[0].journal), line[-1].journal in parents, -length

        story: list[WholeEvening] = []
        told: dict[str, int] = {}
        for line in sorted(map(self.line, self._journals), key=precedence):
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

    def _restored_from(self, line: list[Stretch]) -> Stretch | None:
        """A restore names no parent, but it begins as some other journal's table once stood."""
        first = line[0].journal
        began = self._archive.table(first, 1).state
        told = {stretch.journal for stretch in line}
        earlier = self._journals[: self._journals.index(first)] if began else []
        for journal in (each for each in reversed(earlier) if each not in told):
            replayed = self._archive.replay(journal)
            if same := [event.number for event, table in replayed if table.state == began]:
                return Stretch(journal, 1, same[-1])
        return None

    def _find_parent(self, journal: str) -> Stretch | None:
        if not (parent := self._archive.parent(journal)):
            return None
        name, count = parent
        # A history that was contradicted has been set aside under a longer id.
        for aside in (each for each in self._journals if each.startswith(f"{name}-")):
            if self._archive.table(aside, count).state == self._archive.table(journal, 1).state:
                return Stretch(aside, 1, count)
        return Stretch(name, 1, count)
