"""Damaged records, full flash, exceptions, and the stored formats."""

import random
from pathlib import Path

import pytest

from handheld.screens.tears import act
from handheld.storage import FORMAT
from handheld.storage.shelf import RESERVE
from tablecore import events, offstage
from tablecore.checks import Refused
from tablecore.journal.keeper import CHECKPOINT_EVERY
from tablecore.protocol import codec
from tablecore.table import Table
from tabledial.archive import Archive
from tabledial.device import sync
from tabledial.virtual.parts.filesystem import BLOCK, Filesystem
from tests.rig.desktop.desk import client_of
from tests.rig.player import Player

FIXTURE = Path(__file__).parents[2] / "fixtures" / "flash-1"


def veteran(count):
    player = Player().start()
    while player.table.count < count:
        step = player.table.count
        player.arrange("correct", 1 + step % 3, {"blood": 1 + step % 10})
    return player


def journal_names(player):
    return sorted(name for name in player.board.flash.files if name.count("-") == 2)


def booted(files):
    flash = Filesystem()
    flash.files = dict(files)
    return Player(flash=flash)


def test_a_flipped_bit_anywhere_is_reported_and_never_applied():
    player, rng = veteran(CHECKPOINT_EVERY + 12), random.Random(0)
    sound, files = player.events(), player.board.flash.files
    last = journal_names(player)[-1]
    edges = [at for at, byte in enumerate(files[last]) if byte == 10]
    for at in edges + rng.sample(range(len(files[last])), 80):
        data = bytearray(files[last])
        data[at] ^= 1 << rng.randrange(8)
        hurt = booted(files | {last: bytes(data)})
        lost = hurt.node.shelf.journal.damaged
        expected = Table()
        for event in sound:
            if event.number not in lost:
                expected.apply(event)
        assert hurt.table.state == expected.state
        assert 1 <= len(lost) <= 2 and hurt.table.count >= len(sound)
        assert "Damage" in hurt.lines()[0]


def test_play_and_sync_go_on_after_damage(tmp_path):
    player = veteran(20)
    files, name = player.board.flash.files, journal_names(player)[0]
    files[name] = files[name].replace(b'[20,"correct"', b'[20,"corrupt"')
    player.reboot()
    player.expect("event 20")
    player.press("ok", "back", "ok")
    player.arrange("scene", "open")
    with Archive(tmp_path) as archive:
        sync.sync(client_of(player), archive)
        journal = player.node.shelf.journal.id
        assert archive.damaged(journal) == [20]
        assert archive.table(journal).state == player.table.state


def test_with_its_only_checkpoint_damaged_a_table_is_whole_and_can_be_promoted():
    """That record alone says who the keeper is, and a copy must never guess."""
    player = veteran(20)
    files, name, state = player.board.flash.files, journal_names(player)[0], player.table.state
    files[name] = files[name].replace(b"checkpoint", b"checkpoinT")
    player.reboot()
    player.press("ok", "ok")
    player.choose("Promote")
    player.press("ok")
    assert (player.table.state, player.node.role()) == (state, "keeper")


def test_damaged_settings_are_reported_and_the_table_is_found():
    player = veteran(20)
    state = player.table.state
    player.board.flash.files["1-settings"] = b"0000 rubbish"
    player.reboot()
    player.expect("settings were damaged")
    assert player.table.state == state


def test_an_exception_is_shown_kept_and_recovered_from(monkeypatch):
    player = veteran(5)
    player.faults_allowed, state = True, dict(player.table.state)
    monkeypatch.setattr(act, "payment", lambda *_: 1 // 0)
    player.press("blood")
    player.turn(1)
    player.expect("Something broke", "ZeroDivisionError")
    player.press("ok")
    player.expect("OK:menu")
    assert player.table.state == state
    player.reboot()
    assert "act.py" in client_of(player).report()["fault"]


def nearly_full(player):
    flash = player.board.flash
    flash.blocks -= flash.statvfs("/")[3] - RESERVE // BLOCK + 3
    player.reboot()
    player.wait(3000)


def test_a_nearly_full_flash_warns_and_then_drops_only_what_is_synced(tmp_path):
    player = veteran(520)
    names, journal = journal_names(player), player.node.shelf.journal.id
    nearly_full(player)
    player.expect("Flash nearly full", "sync")
    player.press("ok", "ok")
    assert journal_names(player) == names
    client_of(player).request(["kept", journal, 150])
    player.wait(3000)
    assert journal_names(player) == names[1:]
    with Archive(tmp_path) as archive:
        sync.sync(client_of(player), archive)
        assert archive.table(journal).state == player.table.state


def test_unsynced_history_is_dropped_only_when_asked():
    player = veteran(520)
    names, state = journal_names(player), player.table.state
    nearly_full(player)
    player.press("ok")
    player.choose("Drop old history")
    assert journal_names(player) == names
    player.press("ok")
    assert journal_names(player) == names[2:]
    assert player.board.flash.statvfs("/")[3] * BLOCK >= RESERVE
    player.reboot()
    assert player.table.state == state


def test_a_full_flash_refuses_and_loses_nothing():
    player = veteran(320)
    flash, desktop = player.board.flash, client_of(player)
    flash.blocks -= flash.statvfs("/")[3]
    with pytest.raises(Refused, match="flash is full"):
        for _ in range(100):
            count = player.table.count
            desktop.command(["note", None, "words " * 20])
    player.reboot()
    assert [event.number for event in player.events()] == list(range(1, count + 1))


def test_each_event_is_one_commit():
    player = veteran(10)
    commits = player.board.flash.commits
    player.act_alone("Ada", "blood", 4)
    client_of(player).request(["kept", player.node.shelf.journal.id, player.table.count])
    player.wait(5000)
    assert player.board.flash.commits == commits + 1


def test_a_checkpoint_shares_the_commit_of_the_event_after_it():
    player = veteran(CHECKPOINT_EVERY)
    commits, journal = player.board.flash.commits, player.node.shelf.journal
    player.arrange("note", None, "the first after a checkpoint")
    assert [event.kind for event in player.events()[-2:]] == ["checkpoint", "note"]
    assert player.board.flash.commits == commits + 1
    before = journal.last(), journal.digest()
    player.reboot()
    assert (player.node.shelf.journal.last(), player.node.shelf.journal.digest()) == before


def test_the_flash_of_format_1_opens_whole():
    player = booted({path.name: path.read_bytes() for path in FIXTURE.iterdir()})
    assert [event.number for event in player.events()] == list(range(1, 106))
    assert not player.node.shelf.journal.damaged
    ada, _, zoe = player.table.characters()[:3]
    assert (ada.name, ada.wounds, ada.sheet()["traits"][0]) == ("Ada", 1, ["Brawn", 2])
    assert (zoe.name, zoe.reputation_lost, player.table.house["overdraw"]) == ("Zoëa", 1, True)
    assert player.node.shelf.settings["brightness"] == 4


def test_a_campaign_in_format_1_opens_whole():
    folder = FIXTURE.with_name("flash-1-campaign")
    player = booted({path.name: path.read_bytes() for path in folder.iterdir()})
    assert not player.node.shelf.journal.damaged
    assert player.table.state["table_name"] == "The Salt Road"
    assert [(each.name(), each.why) for _, each in offstage.everyone(player.table)] == [
        ("Bo", "retired"),
        ("Captain Voss", "away"),
        ("Vampire", "prepared"),
    ]
    player.arrange("bring_back", 2)
    bo = player.table.character(2)
    assert (bo.wounds, bo.sheet()["note"]) == (2, "A scar")
    assert player.character("City Watch").is_party()


@pytest.mark.parametrize("name", [f"{FORMAT + 1}-settings", f"{FORMAT + 1}-0badf00d-00000001"])
def test_a_newer_format_is_refused_and_left_untouched(name):
    files = {path.name: path.read_bytes() for path in FIXTURE.iterdir()} | {name: b"the future"}
    player = booted(files)
    player.press("ok", "roll")
    player.expect("newer firmware")
    assert player.board.flash.files == files


def test_a_record_is_the_same_bytes_however_it_was_put_together():
    changes = [[f"@{n}", None, ["Zoë", n]] for n in range(30)]
    whole = codec.guard(codec.dumps([7, "roster", "a.b.1", 6, [[1, 2]], changes]))
    assert events.Event(7, "roster", "a.b.1", 6, [[1, 2]], changes).record() == whole


@pytest.mark.parametrize("content", [b"", b"\n"])
def test_a_file_that_was_begun_and_never_filled_is_passed_over(content):
    player = veteran(20)
    state, journal = player.table.state, player.node.shelf.journal.id
    player.board.flash.files[f"1-{journal}-00000021"] = content
    player.reboot()
    assert (player.table.count, player.table.state) == (20, state)
