"""Syncing the real firmware: nothing is lost, whatever stops it."""

import json
import os
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tablecore.protocol import frames
from tabledial.archive import Archive
from tabledial.device.sync import sync, sync_journal
from tests.rig.desktop import desk
from tests.rig.desktop.desk import (
    archived,
    client_of,
    held,
    journal_of,
    plug_in,
    tabledial,
    veteran,
)
from tests.rig.player import Player


def twin_of(player):
    twin = Player()
    twin.board.flash.files = dict(player.board.flash.files)
    twin.reboot()
    return twin


def flip_a_bit_in(player, number):
    files, record = player.board.flash.files, held(player)[number - player.events()[0].number]
    [name] = [name for name in files if record in files[name]]
    files[name] = files[name].replace(record, record[:-1] + bytes([record[-1] ^ 1]))
    player.reboot()


def asks_past(request, count):
    return any(m[0] == "have" and m[2] > count for m in frames.Reader().feed(request))


def test_an_evening_played_by_keys_is_synced_once(tmp_path, monkeypatch, archive):
    player = Player().start()
    player.act_alone("Ada", "blood", 5)
    plug_in(monkeypatch, COM3=player)
    journal, count = journal_of(player), player.table.count
    assert f"(journal {journal}): {count} new events" in tabledial(tmp_path, "sync").stdout
    assert f"0 new events, {count} in all" in tabledial(tmp_path, "sync").stdout
    assert archive.table(journal).state == player.table.state
    assert player.node.shelf.archived(journal) == count
    assert "Ada uses Power unopposed: cost 5, pays 2 Blood." in tabledial(tmp_path, "log").stdout


def test_a_fresh_handheld_leaves_no_journal(tmp_path, monkeypatch, archive):
    plug_in(monkeypatch, COM3=Player())
    assert "Nothing has been played" in tabledial(tmp_path, "sync").stdout
    assert archive.journals() == []


def test_journals_stay_apart_and_shelved_ones_are_synced_too(archive):
    first, second = veteran(30, seed=1), Player(seed=2).start()
    expected = {journal_of(first): held(first)}
    first.node.promote()
    expected |= {journal_of(each): held(each) for each in (first, second)}
    for player in (first, second):
        sync(client_of(player), archive)
    assert archive.journals() == list(expected)
    assert {journal: archived(archive, journal) for journal in expected} == expected


def test_a_damaged_record_is_reported_unapplied_and_mended_from_a_copy(
    tmp_path, monkeypatch, archive
):
    player = veteran(12)
    sound, journal = twin_of(player), journal_of(player)
    flip_a_bit_in(player, 11)
    plug_in(monkeypatch, COM3=player, COM4=sound)
    assert (
        "1 damaged event, never applied: 11" in tabledial(tmp_path, "sync", "--device=COM3").stderr
    )
    assert "Event 11 is damaged" in tabledial(tmp_path, "log").stdout
    assert archive.table(journal).state == player.table.state != sound.table.state
    assert "1 mended" in tabledial(tmp_path, "sync", "--device=COM4").stdout
    assert not tabledial(tmp_path, "sync", "--device=COM3").stderr
    assert archived(archive, journal) == held(sound)


@pytest.mark.parametrize("checkpoint_is_damaged", [False, True])
def test_dropped_history_is_named_and_filled_from_a_copy(tmp_path, archive, checkpoint_is_damaged):
    player = veteran(220)
    whole, journal = twin_of(player), journal_of(player)
    player.node.shelf.journal.drop_oldest()
    oldest = player.events()[0].number
    if checkpoint_is_damaged:
        flip_a_bit_in(player, oldest)
    sync(client_of(player), archive)
    assert archive.table(journal).state == player.table.state
    assert f"Events 1 to {oldest - 1} were never synced" in tabledial(tmp_path, "log").stdout
    [result] = sync(client_of(whole), archive)
    assert (result.added, result.mended) == (0, oldest - 1 + checkpoint_is_damaged)
    assert archived(archive, journal) == held(whole)
    assert [(each.first, each.last) for each in archive.evenings(journal)] == [(1, 220)]


def test_a_history_that_contradicts_the_archive_loses_neither(archive):
    player = Player().start()
    backup = twin_of(player)
    player.arrange("note", None, "They go north")
    backup.arrange("note", None, "They go south")
    sync(client_of(player), archive)
    [result] = sync(client_of(backup), archive)
    assert archived(archive, result.set_aside) == held(player)
    assert archived(archive, result.journal) == held(backup)


@pytest.mark.slow
def test_a_pulled_cable_keeps_what_came_and_the_next_sync_resumes(tmp_path, archive):
    player = veteran(40)
    with desk.served(player, lambda request: not asks_past(request, 20)) as url:
        program = desk.start(tmp_path, "sync", "--device", url)
        _, errors = program.communicate()
    cause, remedy = errors.splitlines()
    assert (program.returncode, cause) == (1, f"The handheld on {url} was unplugged.")
    assert "Plug it in" in remedy
    kept = archive.count(journal_of(player))
    assert 20 < kept < 40
    [result] = sync(client_of(player), archive)
    assert result.added == 40 - kept
    assert archived(archive, result.journal) == held(player)


@pytest.mark.slow
def test_a_killed_sync_resumes_and_has_promised_nothing(tmp_path, archive):
    player = veteran(230)

    def until_killed(request):
        if asks_past(request, 210):
            program.kill()
        return True

    with desk.served(player, until_killed) as url:
        program = desk.start(tmp_path, "sync", "--device", url)
        program.communicate()
    journal = journal_of(player)
    assert 0 < archive.count(journal) < 230
    assert player.node.shelf.archived(journal) == 0
    sync(client_of(player), archive)
    assert archived(archive, journal) == held(player)


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="a limit on file size stands in for a full disk")
def test_a_full_disk_is_named_and_the_handheld_keeps_its_history(tmp_path, archive):
    import resource

    player, size = veteran(60), (tmp_path / "archive.sqlite").stat().st_size
    with desk.served(player) as url:
        program = desk.start(
            *(tmp_path, "sync", "--device", url),
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)),
        )
        _, errors = program.communicate()
    cause, remedy = errors.splitlines()
    assert program.returncode == 1
    assert "is full" in cause
    assert "Free some space" in remedy
    assert player.node.shelf.archived(journal_of(player)) == 0
    [result] = sync(client_of(player), archive)
    assert archived(archive, result.journal) == held(player)


@pytest.mark.slow
def test_following_syncing_and_reading_share_one_archive(tmp_path):
    live, visitor = Player(seed=1).start(), veteran(120, seed=2)
    stop = threading.Event()

    def follow():
        client = client_of(live)
        with Archive(tmp_path) as archive:
            while not stop.wait(0.02):
                client.command(["roll", "2d6"])
                sync_journal(client, archive, journal_of(live))

    with desk.served(visitor) as url, ThreadPoolExecutor() as pool:
        following = pool.submit(follow)
        programs = [
            desk.start(tmp_path, "sync", "--device", url),
            desk.start(tmp_path, "log", "--json"),
        ]
        (_, sync_errors), (logged, log_errors) = (each.communicate() for each in programs)
        stop.set()
        following.result()
    assert (sync_errors, log_errors) == ("", "")
    seen = [event["number"] for event in json.loads(logged) if event["journal"] == journal_of(live)]
    assert seen == list(range(1, max(seen) + 1))
    with Archive(tmp_path) as archive:
        for player in (live, visitor):
            assert archived(archive, journal_of(player)) == held(player)
