"""Changing a handheld from the desktop: `restore` and `roster load`."""

import json
from pathlib import Path

import pytest

from tabledial.archive import Archive
from tabledial.errors import Problem
from tabledial.roster.loading import seat
from tests.desktop.desk import archived, client_of, held, plug_in, tabledial, veteran
from tests.rig.player import Player

SAMPLE = Path(__file__).parents[1] / "data" / "roster.csv"


def synced(folder, monkeypatch, player):
    plug_in(monkeypatch, COM3=player)
    tabledial(folder, "sync")
    return player


def test_sync_wipe_restore_gives_an_equal_table(tmp_path, monkeypatch):
    player = veteran(35)
    player.arrange("house", "overdraw", True)
    player.arrange("edit", 1, {"name": "Zoë 龍", "traits": [["Lore", 3]]})
    player.arrange("new_evening")
    before = dict(synced(tmp_path, monkeypatch, player).table.state)
    player.board.flash.files.clear()
    player.reboot()
    assert player.table.state == {}
    assert "Zoë 龍" in tabledial(tmp_path, "restore").stdout
    player.reboot()
    assert player.table.state == before
    player.expect("Zoë")
    player.arrange("roll", "2d6")
    tabledial(tmp_path, "sync")
    assert tabledial(tmp_path, "log").stdout.count("Evening 2 of journal") == 2


def test_unsynced_play_is_asked_about_and_then_archived(tmp_path, monkeypatch):
    old = synced(tmp_path, monkeypatch, veteran(10, seed=1))
    busy = Player(seed=2).start()
    journal, records = busy.node.shelf.journal.id, held(busy)
    plug_in(monkeypatch, COM3=busy)
    for answer in ("n\n", ""):
        with pytest.raises(Problem, match="Nothing was changed"):
            tabledial(tmp_path, "restore", typed=answer)
    assert held(busy) == records
    assert "2 events not yet synced" in tabledial(tmp_path, "restore", typed="y\n").stderr
    assert busy.table.state == old.table.state
    with Archive(tmp_path) as archive:
        assert archived(archive, journal) == records


def test_a_chosen_journal_is_restored_as_of_an_event(tmp_path, monkeypatch):
    player = Player().start()
    journal, count, before = (
        player.node.shelf.journal.id,
        player.table.count,
        dict(player.table.state),
    )
    player.arrange("retire", 1)
    synced(tmp_path, monkeypatch, player)
    synced(tmp_path, monkeypatch, veteran(5, seed=1))
    plug_in(monkeypatch, COM3=player)
    with pytest.raises(Problem, match="no event 99"):
        tabledial(tmp_path, "restore", "--after", 99)
    tabledial(tmp_path, "restore", "--journal", journal[:5], "--after", count)
    assert player.table.state == before


def test_there_is_nothing_to_restore_before_a_sync(tmp_path):
    with pytest.raises(Problem, match="tabledial sync"):
        tabledial(tmp_path, "restore")


def test_loading_twice_makes_no_duplicates_and_resets_nothing(tmp_path, monkeypatch):
    player = Player()
    plug_in(monkeypatch, COM3=player)
    assert "Loaded 6 characters" in tabledial(tmp_path, "roster", "load", SAMPLE).stdout
    checked = json.loads(tabledial(tmp_path, "roster", "check", SAMPLE, "--json").stdout)
    assert [each.sheet() for each in player.table.characters()] == checked
    player.arrange("correct", 1, {"blood": 4, "wounds": 1})
    player.arrange("edit", 1, {"armour": "swift"})
    before = dict(player.table.state)
    tabledial(tmp_path, "roster", "load", SAMPLE)
    assert player.table.state == before


def test_a_roster_that_does_not_fit_loads_nobody(tmp_path, monkeypatch):
    player = veteran(2)
    player.arrange("retire", 1)
    before = dict(player.table.state)
    plug_in(monkeypatch, COM3=player)
    with pytest.raises(Problem, match=r"holds 24 characters.*\nNothing was loaded"):
        tabledial(tmp_path, "roster", "load", SAMPLE)
    assert player.table.state == before


def test_check_shows_what_it_made_and_takes_no_name_for_markup(tmp_path):
    file = tmp_path / "foes.csv"
    file.write_text("name,hd\n[/red] :bat:,4+1\n")
    shown = " ".join(tabledial(tmp_path, "roster", "check", file).stdout.split())
    assert "[/red] :bat: elite 3 2 1 12 3 made from Old-School" in shown


def test_a_long_roster_that_is_refused_late_is_taken_back():
    player = Player().start()
    before = player.table.state.copy()
    party = [{"name": f"Guest {n}", "traits": [["Long patience", 2]]} for n in range(19)]
    party = [sheet | {"kind": "elite", "pool": 12, "weapon": "heavy"} for sheet in party]
    with pytest.raises(Problem, match="Nothing was loaded"):
        seat(client_of(player), party)
    assert player.table.state == before
    assert "undo" in [event.kind for event in player.events()]
