"""Texts that stay in flash, and piles that overflow into it."""

import pytest

from handheld.storage import SPOOL_FILE
from handheld.storage.spool import HELD, LONGEST_JOINED, Spool
from handheld.storage.stowage import Stowage
from tablecore import keys
from tablecore.checks import Refused
from tablecore.protocol import codec
from tests.rig.player import Player

NOTE = 'A "scar" \\ across 剣 and \N{GAME DIE}, which nobody asks about'
SHEET = ["Ada", "scoundrel", [2, 1, 0], NOTE]
KEY = keys.sheet(1)


@pytest.fixture
def shelf(player):
    return player.node.shelf


def stowage_of(shelf, data):
    shelf.flash.replace("texts", data)
    return Stowage(shelf.flash, "texts")


def spooled(player):
    return [name for name in player.board.flash.files if name.startswith(SPOOL_FILE)]


def test_a_handle_reads_compares_and_is_written_as_its_value(shelf):
    handle = stowage_of(shelf, codec.dumps(SHEET)).stowed(KEY, SHEET)
    again = Stowage(shelf.flash, "texts").stowed(KEY, SHEET)
    assert callable(handle) and codec.at_hand(handle) == SHEET
    assert [handle, SHEET, handle] == [SHEET, handle, again]
    assert handle != ["Bo", *SHEET[1:]]
    assert codec.dumps([KEY, handle]) == codec.dumps([KEY, SHEET])
    assert repr(handle).encode() == codec.dumps(SHEET)  # which is how MicroPython writes it


def test_a_sheet_in_play_gives_up_only_its_long_texts(shelf):
    held = stowage_of(shelf, codec.dumps(SHEET)).stowed_in_part(KEY, SHEET[:])
    assert [callable(each) for each in held] == [False, False, False, True]
    assert held == SHEET


def test_a_text_is_found_wherever_it_lies(shelf):
    for padding in range(400, 1100):
        handle = stowage_of(shelf, b" " * padding + codec.dumps(SHEET)).stowed(KEY, SHEET)
        assert callable(handle) and handle() == SHEET


def test_what_is_not_in_the_file_stays_in_the_heap(shelf):
    assert stowage_of(shelf, b"something else").stowed(KEY, SHEET) is SHEET


def test_a_text_that_is_damaged_later_is_never_read(shelf):
    data = codec.dumps(SHEET)
    handle = stowage_of(shelf, data).stowed(KEY, SHEET)
    for damaged in (data.replace(b"scar", b"star"), data[:-1], b""):
        shelf.flash.replace("texts", damaged)
        with pytest.raises(OSError, match="damaged"):
            handle()


@pytest.mark.parametrize("size", [1, LONGEST_JOINED + 1, HELD - 1, HELD, 3 * HELD + 7])
def test_a_spool_gives_back_what_it_was_given_and_leaves_no_file(player, shelf, size):
    spool = Spool(shelf, "test")

    def filled(first):
        data = bytes((first + at) % 251 for at in range(size))
        for at in range(0, size, 100):
            spool.add(data[at : at + 100])
        return data

    data = filled(0)
    assert bool(spooled(player)) == (size >= HELD)
    assert b"".join(spool.drain()) == data
    spool.clear()
    assert spooled(player) == []

    for first in (1, 2):  # the second finds the file of the first
        data = filled(first)
        record = spool.take_record()
        assert (len(record), record[0 : size + 1]) == (size, data)
    spool.remove_file()
    assert spooled(player) == []


def test_a_spool_that_a_power_cut_left_is_removed(player, shelf):
    Spool(shelf, "test").add(bytes(HELD))
    assert spooled(player)
    player.reboot()
    assert spooled(player) == []


def test_a_spool_is_refused_by_a_full_flash():
    player = Player().start()
    player.board.flash.blocks -= player.node.shelf.flash.free() // HELD
    with pytest.raises(Refused, match="flash is full"):
        Spool(player.node.shelf, "test").add(bytes(HELD))
