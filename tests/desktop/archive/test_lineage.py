"""A promoted journal is told as its parent's continuation."""

import itertools
import json
import re

import pytest

from tabledial.archive import tables
from tabledial.archive.lineage import Lineage
from tabledial.device.sync import sync, sync_journal
from tabledial.web import views
from tests.rig.desktop.desk import client_of, journal_of, plug_in, tabledial
from tests.rig.player import Player


def heir_of(player, seed):
    heir = Player(seed)
    heir.board.flash.files = dict(player.board.flash.files)
    heir.reboot()
    heir.node.promote()
    return heir


def outline(folder, *options):
    """The log's headings and notes."""
    found = re.findall(
        r"^(\w.*\d) of .* \(journal|(?<!Undone: )Note: (.*)",
        tabledial(folder, "log", *options).stdout,
        re.M,
    )
    return [heading or note for heading, note in found]


def test_a_line_of_three_is_one_evening_whatever_was_synced_first(tmp_path, archive):
    players = [Player().start()]
    for seed, note in enumerate(("one", "two", "three"), 1):
        if seed > 1:
            players.append(heir_of(players[-1], seed))
        players[-1].arrange("note", None, note)
        players[-1].arrange("correct", 1, {"blood": 10 - seed})
    for player in reversed(players):
        sync_journal(client_of(player), archive, journal_of(player))
    last = journal_of(players[-1])
    assert outline(tmp_path) == ["Evening 1", "one", "two", "three"]
    assert outline(tmp_path, "--journal", last, "--evening", 1) == outline(tmp_path)
    assert Lineage(archive).line(last) == [(journal_of(p), 1, p.table.count) for p in players]
    view = views.table_at(archive, last, archive.count(last))
    told = [entry["sentences"][0] for entry in view["story"]["entries"]]
    assert [each[6:] for each in told if each.startswith("Note")] == ["three", "two", "one"]
    assert [point[1] for point in view["chart"]["lines"][0]["bands"][0]["points"]] == [10, 9, 8, 7]
    assert view["evenings"] == []


def test_the_log_says_whose_numbers_restore_is_to_be_given(tmp_path, archive, monkeypatch):
    old = Player().start()
    old.arrange("correct", 1, {"blood": 7})
    new = heir_of(old, 1)
    for blood in (6, 5):
        new.arrange("correct", 1, {"blood": blood})
    sync(client_of(new), archive)
    log = tabledial(tmp_path, "log").stdout
    assert [
        "".join(each) for each in re.findall(r"^ +(?:(\d)  |In journal (\w+):)", log, re.M)
    ] == [
        *(journal_of(old), "2", "3"),
        *(journal_of(new), "1", "2", "3"),
    ]
    plug_in(monkeypatch, COM3=(spare := Player(2)))
    tabledial(tmp_path, "restore", "--journal", journal_of(old), "--after", 3)
    assert spare.character("Ada").humours[0] == 7


def test_what_only_the_parent_holds_is_a_branch_that_was_left(tmp_path, archive):
    old = Player().start()
    old.arrange("note", None, "shared")
    new = heir_of(old, 1)
    old.arrange("undo", old.table.undoable, False)
    old.arrange("note", None, "left")
    new.arrange("note", None, "kept")
    for player in (old, new):
        sync(client_of(player), archive)
    branch = "A branch that was left, in evening 1"
    assert outline(tmp_path) == ["Evening 1", "shared", "kept", branch, "left"]
    assert "Undone: Note: shared" in tabledial(tmp_path, "log").stdout
    logged = json.loads(tabledial(tmp_path, "log", "--json").stdout)
    first, second = journal_of(old), journal_of(new)
    assert [(each["journal"], each["number"], each.get("left", False)) for each in logged] == [
        *((first, number, False) for number in (1, 2, 3)),
        *((second, number, False) for number in (1, 2)),
        *((first, number, True) for number in (4, 5)),
    ]
    assert not logged[2]["undone"]  # its undo was left behind
    assert "was left.) Note: left" in tabledial(tmp_path, "export", "--format", "csv").stdout
    [listed] = views.table_at(archive, second, 2)["evenings"]
    assert (listed["journal"], listed["left"]) == (first, True)


def test_a_parent_that_was_never_synced_is_said_so(tmp_path, archive):
    old = Player().start()
    new = heir_of(old, 1)
    sync_journal(client_of(new), archive, journal_of(new))
    story = " ".join(tabledial(tmp_path, "log").stdout.split())
    assert f"journal {journal_of(old)} at event 2. That journal was never synced." in story


@pytest.mark.parametrize("order", list(itertools.permutations(range(3))))
def test_restore_offers_the_last_of_a_line_whatever_was_synced_first(archive, order):
    players = [Player().start()]
    players.append(heir_of(players[0], 1))
    players[1].arrange("unopposed", 1, 0, 9)
    players.append(heir_of(players[1], 2))
    for player in (players[at] for at in order):
        sync_journal(client_of(player), archive, journal_of(player))
    assert tables.current(archive) == [journal_of(players[2])]
