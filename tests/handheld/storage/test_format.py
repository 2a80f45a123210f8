"""The empty file that keeps older firmware away from what this one has written."""

from pathlib import Path

from handheld.storage import FORMAT, FORMAT_FILE
from tabledial.virtual.parts.filesystem import Filesystem
from tests.rig.player import Player

FIXTURE = Path(__file__).parents[2] / "fixtures" / "flash-1"
RELEASED = {path.name: path.read_bytes() for path in FIXTURE.iterdir()}


def booted(files):
    flash = Filesystem()
    flash.files = dict(files)
    return Player(flash=flash)


def journals(files):
    return {name: data for name, data in files.items() if name.count("-") == 2}


def keeping_the_released_table():
    player = booted(RELEASED)
    assert player.node.role() == "keeper"
    return player


def flash_after_each_commit(player, *command):
    flash, seen = player.board.flash, []
    flash.on_commit = lambda: seen.append(dict(flash.files))
    player.arrange(*command)
    return seen


def test_the_mark_is_named_for_the_format():
    assert FORMAT_FILE.startswith(f"{FORMAT}-")


def test_a_released_flash_that_is_only_looked_at_is_not_marked():
    player = keeping_the_released_table()
    player.wait(5000)
    player.reboot()
    assert FORMAT_FILE not in player.board.flash.files


def test_it_is_marked_once_and_before_the_first_new_event():
    player = keeping_the_released_table()
    first = flash_after_each_commit(player, "roll", "2d6")
    changed = [files for files in first if journals(files) != journals(RELEASED)]
    assert changed and all(files[FORMAT_FILE] == b"" for files in changed)
    player.reboot()
    assert len(flash_after_each_commit(player, "roll", "2d6")) == len(first) - 1


def test_a_power_cut_on_either_side_of_the_mark_loses_nothing():
    player = keeping_the_released_table()
    before = player.table.count, dict(player.table.state)
    *cuts, _ = [RELEASED, *flash_after_each_commit(player, "name_scene", "The inn")]
    assert {FORMAT_FILE in files for files in cuts} == {False, True}
    for files in cuts:
        again = booted(files)
        assert (again.table.count, again.table.state) == before
        again.arrange("name_scene", "The inn")
        assert again.board.flash.files[FORMAT_FILE] == b""
        assert again.table.state == player.table.state
