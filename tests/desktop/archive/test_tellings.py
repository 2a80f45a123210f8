"""Every telling agrees with what was played, through undo, redo, restore and promotion."""

import csv
import io
import json
import re
from dataclasses import dataclass, replace
from random import Random

import pytest

from tabledial.device.restore import restore, table_to_send
from tabledial.device.sync import sync
from tabledial.web import views
from tests.rig.desktop.desk import client_of, journal_of, tabledial
from tests.rig.player import Player

STEPS = 90


@dataclass(frozen=True)
class Deed:
    """Something that every telling must show, and that its mark tells from all others."""

    journal: str
    number: int
    evening: int
    mark: str
    is_undone: bool = False


@dataclass(frozen=True)
class Past:
    deeds: tuple[Deed, ...] = ()
    undos: tuple[str, ...] = ()  # the mark of what each took back
    evening: int = 1


class Campaign:
    """Plays at random, and keeps its own account with none of the archive's code."""

    def __init__(self, archive, seed):
        self.player, self.past = Player(seed).start(), Past()
        self.moves = set()
        self._archive, self._random = archive, Random(seed)
        self._pasts = {}  # by journal and count
        self._before_undo = None
        self._marks = (f"Mark{number}x" for number in range(STEPS))

    def step(self):
        self._pasts[journal_of(self.player), self.player.table.count] = self.past
        before, self._before_undo = self._before_undo, None
        odds = {self._note: 5, self._newcomer: 1, self._restore: 1, self._promote: 1}
        odds |= {self._new_evening: 0.4, self._undo: 5 * bool(self._undoable())}
        [move] = self._random.choices(list(odds), list(odds.values()))
        if before and self._random.random() < 0.5:
            self.player.arrange("redo", self.player.table.count)
            self.past = before
            self.moves.add("_redo")
        else:
            move()
            self.moves.add(move.__name__)

    def sync(self):
        sync(client_of(self.player), self._archive)

    def _did(self, mark):
        deed = Deed(journal_of(self.player), self.player.table.count, self.past.evening, mark)
        self.past = replace(self.past, deeds=(*self.past.deeds, deed))

    def _note(self):
        self.player.arrange("note", None, mark := next(self._marks))
        self._did(mark)

    def _newcomer(self):
        self.player.arrange("add", {"name": (mark := next(self._marks)), "kind": "elite"})
        self._did(mark)

    def _undoable(self):
        place = journal_of(self.player), self.player.table.undoable
        return next(
            (each for each in self.past.deeds if (each.journal, each.number) == place), None
        )

    def _undo(self):
        self._before_undo, last = self.past, self._undoable()
        self.player.arrange("undo", last.number, False)
        deeds = [
            replace(each, is_undone=True) if each == last else each for each in self.past.deeds
        ]
        self.past = replace(self.past, deeds=tuple(deeds), undos=(*self.past.undos, last.mark))

    def _new_evening(self):
        self.player.arrange("new_evening")
        self.past = replace(self.past, evening=self.past.evening + 1)

    def _promote(self):
        self.player.node.promote()

    def _restore(self):
        self.sync()
        point = self._random.choice(list(self._pasts)[-6:])
        restore(client_of(self.player), self._archive, table_to_send(self._archive, *point))
        self.past = self._pasts[point]


def marks_in(text):
    return re.findall(r"Mark\d+x", text)


def assert_told(rows, deeds, undos):
    """Each row is a journal, a number, whether it is marked undone, and its words."""
    marked = [(*place, marks_in(words), "Undone: " in words) for *place, words in rows]
    assert [row[:4] for row in marked if row[3] and not row[4]] == [
        (each.journal, each.number, each.is_undone, [each.mark]) for each in deeds
    ]
    assert [row[3] for row in marked if row[4]] == [[mark] for mark in undos]
    assert not any("Redone" in words for *_, words in rows)


def rows_of_log(log):
    """And the number of each evening, leaving out the branches."""
    rows, evenings = [], []
    for block in log.split("\n\n"):
        if heading := re.match(r"Evening (\d+) .*\(journal (\w+)\)", block):
            evenings.append(int(heading[1]))
            journal = heading[2]
            for line in block.splitlines()[1:]:
                if named := re.fullmatch(r"  In journal (\w+):", line):
                    journal = named[1]
                elif event := re.fullmatch(r" +(\d+)  (\(undone\) )?(.*)", line):
                    rows.append((journal, int(event[1]), bool(event[2]), event[3]))
    return rows, evenings


@pytest.mark.parametrize("seed", range(5))
def test_every_telling_agrees_with_the_events(tmp_path, archive, seed):
    campaign = Campaign(archive, seed)
    for _ in range(STEPS):
        campaign.step()
    campaign.sync()
    past, player = campaign.past, campaign.player
    assert campaign.moves >= {"_undo", "_redo", "_restore", "_promote"}

    def exported(form):
        return tabledial(tmp_path, "export", "--format", form).stdout

    rows, evenings = rows_of_log(tabledial(tmp_path, "log").stdout)
    assert evenings == list(range(1, past.evening + 1))
    assert_told(rows, past.deeds, past.undos)

    entries = json.loads(exported("json"))
    assert sorted((each["journal"], each["number"]) for each in entries) == sorted(
        (journal, number + 1)
        for journal in archive.journals()
        for number in range(archive.count(journal))
    )
    line = [each for each in entries if not each.get("left")]
    rows = [(e["journal"], e["number"], e["undone"], " ".join(e["story"])) for e in line]
    assert_told(rows, past.deeds, past.undos)
    state = {key: now for each in line for key, _, now in each["changes"]}
    assert {key: now for key, now in state.items() if now is not None} == player.table.state

    rows = [
        (row["journal"].lstrip("'"), int(row["number"]), row["undone"] == "True", row["story"])
        for row in csv.DictReader(io.StringIO(exported("csv")))
        if "branch that was left" not in row["story"]
    ]
    assert_told(rows, past.deeds, past.undos)

    assert marks_in(exported("recap")) == [each.mark for each in past.deeds if not each.is_undone]

    tonight = [each for each in past.deeds if each.evening == past.evening]
    view = views.table_at(archive, journal_of(player), player.table.count)
    rows = [
        (each["journal"], each["number"], each["undone"], " ".join(each["sentences"]))
        for each in reversed(view["story"]["entries"])
    ]
    assert_told(rows, tonight, [m for m in past.undos if m in {each.mark for each in tonight}])
