"""Changing a handheld from the desktop: `restore` and `roster load`."""

import itertools
import json
import re
import shutil
from pathlib import Path

import pytest

from tablecore.checks import Refused
from tablecore.protocol import codec
from tabledial.archive import Archive
from tabledial.client import Disconnected, connect
from tabledial.device.sync import sync
from tabledial.errors import Problem
from tabledial.roster.loading import seat
from tests.rig.desktop.desk import (
    alter,
    archived,
    client_of,
    held,
    plug_in,
    served,
    tabledial,
    veteran,
)
from tests.rig.player import Player

SAMPLE = Path(__file__).parents[2] / "data" / "roster.csv"


def synced(folder, monkeypatch, player):
    plug_in(monkeypatch, COM3=player)
    tabledial(folder, "sync")
    return player


def as_played(player):
    return {key: value for key, value in player.table.state.items() if key != "restored"}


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
    assert as_played(player) == before
    player.expect("Zoë")
    player.arrange("roll", "2d6")
    tabledial(tmp_path, "sync")
    assert tabledial(tmp_path, "log").stdout.count("Evening 2 of Zoë 龍, ") == 1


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
    assert as_played(busy) == old.table.state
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
        tabledial(tmp_path, "restore", "--journal", journal, "--after", 99)
    tabledial(tmp_path, "restore", "--journal", journal[:5], "--after", count)
    assert player.table.state == before | {"restored": [journal, count]}


def test_the_table_is_named_before_it_is_restored(tmp_path, monkeypatch):
    player = Player().start()
    player.arrange("new_evening")
    synced(tmp_path, monkeypatch, player)
    plug_in(monkeypatch, COM3=Player(seed=1))
    assert re.match(
        r"Restoring the table of Ada, Bo, Zoë: evening 2, first synced \d{4}-\d\d-\d\d ",
        tabledial(tmp_path, "restore").stdout,
    )


@pytest.mark.slow
@pytest.mark.parametrize("own_table", ["another", "the campaign, muddled"])
def test_a_restore_cut_at_any_request_is_finished_by_repeating_it(tmp_path, own_table):
    for cut in itertools.count():
        folder, campaign = tmp_path / str(cut), Player()
        campaign.arrange("add", {"name": "Hero"})
        wanted = dict(campaign.table.state)
        with Archive(folder) as archive:
            sync(client_of(campaign), archive)
        spare = Player(seed=7) if own_table == "another" else campaign
        spare.arrange("add", {"name": "Muddle"})
        requests, was_cut = itertools.count(), False
        with served(spare, lambda _, n=requests, cut=cut: next(n) < cut) as url:
            try:
                tabledial(folder, "restore", "--yes", "--device", url)
            except Disconnected:
                was_cut = True
        with pytest.MonkeyPatch.context() as patch:
            plug_in(patch, COM3=spare)
            tabledial(folder, "restore", "--yes")
        assert (as_played(spare), len(spare.node.shelf.ids())) == (wanted, 2), cut
        if not was_cut:
            break
    assert cut > 10


def test_repeating_a_restore_that_went_through_keeps_what_was_played_since(tmp_path, monkeypatch):
    spare = Player(seed=7)
    with Archive(tmp_path) as archive:
        sync(client_of(Player().start()), archive)
    with served(spare, lambda _: not spare.table.count) as url, pytest.raises(Disconnected):
        tabledial(tmp_path, "restore", "--yes", "--device", url)
    spare.arrange("correct", 1, {"blood": 3})
    plug_in(monkeypatch, COM3=spare)
    assert "has it already" in tabledial(tmp_path, "restore", "--yes").stdout
    assert spare.character("Ada").humours == [3, 10, 10]


def test_several_tables_are_never_chosen_between_unasked(tmp_path, monkeypatch):
    campaign = synced(tmp_path, monkeypatch, veteran(10, seed=1))
    synced(tmp_path, monkeypatch, Player().start())  # as `play` does
    spare = Player(seed=2)
    plug_in(monkeypatch, COM3=spare)
    for options, typed in (((), ""), ((), "3\n"), (("--yes",), "1\n")):
        with pytest.raises(Problem, match=r"several tables.*\nName one with --table"):
            tabledial(tmp_path, "restore", *options, typed=typed)
    assert spare.table.count == 0
    listed = tabledial(tmp_path, "restore", typed="2\n").stderr
    assert "1  the table of Ada, Bo" in listed
    assert "2  the table of Scoundrel 1, " in listed
    assert as_played(spare) == campaign.table.state


def test_a_campaign_that_was_promoted_and_restored_is_still_one_table(tmp_path, monkeypatch):
    player = Player().start()
    player.node.promote()
    for seed in (1, 2):
        player.arrange("correct", 1, {"blood": seed})
        wanted = as_played(synced(tmp_path, monkeypatch, player))
        plug_in(monkeypatch, COM3=(player := Player(seed)))
        tabledial(tmp_path, "restore")
        assert as_played(player) == wanted


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE events SET record = CAST(replace(record, 'comer', 'comes') AS BLOB)",
        "UPDATE events SET record = CAST(x'ff' AS TEXT)",
        "DELETE FROM events",
    ],
)
def test_a_spoilt_table_is_owned_up_to_and_mended_by_a_sync(tmp_path, monkeypatch, damage):
    player, spare = Player().start(), Player(seed=1)
    player.arrange("add", {"name": "Newcomer"})
    player.arrange("scene", "open")
    synced(tmp_path, monkeypatch, player)
    alter(tmp_path, f"{damage} WHERE number = 3")
    plug_in(monkeypatch, COM3=spare)
    with pytest.raises(Problem, match="Nothing was changed"):
        tabledial(tmp_path, "restore")
    copy = shutil.copytree(tmp_path, tmp_path / "copy")
    warning = tabledial(copy, "restore", "--yes").stderr
    assert "damaged or missing in the archive: 3." in warning
    assert "`tabledial sync`" in warning
    assert "--after 2" in warning
    plug_in(monkeypatch, COM3=player)
    assert "0 new events, 1 mended" in tabledial(tmp_path, "sync").stdout
    plug_in(monkeypatch, COM3=spare)
    assert tabledial(tmp_path, "restore", typed="y\n").stderr.count("may be wrong") == 0
    assert as_played(spare) == player.table.state


@pytest.mark.slow
def test_damage_before_a_sound_checkpoint_spoils_nothing(tmp_path, monkeypatch):
    player, spare = synced(tmp_path, monkeypatch, veteran(90)), Player(seed=1)
    alter(tmp_path, "UPDATE events SET record = x'00' WHERE number = 5")
    plug_in(monkeypatch, COM3=spare)
    assert tabledial(tmp_path, "restore").stderr == ""
    assert as_played(spare) == player.table.state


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
    assert "[/red] :bat: elite 3 2 1 12 3 made from 4 HD" in shown


def test_a_long_roster_that_is_refused_late_leaves_no_event():
    player = Player().start()
    before = player.table.state.copy()
    party = [{"name": f"Guest {n}", "traits": [["Long patience", 2]]} for n in range(19)]
    party = [sheet | {"kind": "elite", "pool": 12, "weapon": "heavy"} for sheet in party]
    with pytest.raises(Problem, match="Nothing was loaded"):
        seat(client_of(player), party)
    assert player.table.state == before
    assert [event.kind for event in player.events()] == ["checkpoint", "roster"]


def test_older_firmware_is_sent_no_table_and_its_refusals_say_to_flash_it(tmp_path, monkeypatch):
    synced(tmp_path, monkeypatch, Player().start())
    monkeypatch.setattr("tabledial.client.VERSION", "0.10.0")
    plug_in(monkeypatch, COM3=(spare := Player(seed=1)))
    with pytest.raises(Problem, match=r"older than this tool.*\nRun `tabledial flash`"):
        tabledial(tmp_path, "restore", "--yes")
    assert spare.table.count == 0
    with connect(None) as handheld, pytest.raises(Refused, match=r"command\. .*`tabledial flash`"):
        handheld.command(["a_later_verb"])


@pytest.mark.parametrize("is_away", [False, True])
@pytest.mark.parametrize("counts", ["[0,10,10,", "[10,0,10,", "[10,10,0,"])
def test_a_table_with_an_empty_humour_is_refused(counts, is_away):
    player = Player().start()
    if is_away:
        player.arrange("send_off", 1, "away")
    entries = codec.dumps(sorted(player.table.state.items())).decode()
    before, key = dict(player.table.state), '"~1"' if is_away else '"#1"'
    head, tail = entries.split(key)
    emptied = json.loads(head + key + tail.replace("[10,10,10,", counts, 1))
    with pytest.raises(Refused, match="A count must be 1 to"):
        client_of(player).command(["restore", emptied])
    assert player.table.state == before
