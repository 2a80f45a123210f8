"""History tells one evening as one."""

import pytest

from tests.rig.desktop.desk import client_of
from tests.rig.player import Player


@pytest.fixture
def player():
    return Player().start()


def history(player):
    player.wait(1600)
    player.menu("History")
    told = []
    for _ in range(int(player.lines()[0].rpartition("/")[2])):
        told.append(" ".join(filter(None, player.lines()[1:7])))
        player.turn(1)
    player.press("back")
    return told


def note(player, *texts):
    for text in texts:
        player.arrange("note", None, text)


def test_it_reads_on_through_promotions(player):
    for text in ("One", "Two", "Three"):
        note(player, text)
        player.node.promote()
    assert history(player)[:3] == ["Note: Three", "Note: Two", "Note: One"]
    note(player, *map(str, range(19)))
    assert history(player)[-2:] == ["Note: 0", "Note: Three"]


def test_it_reads_on_from_the_point_of_a_restore_and_leaves_out_what_was_left(player):
    note(player, "Kept")
    origin = [player.node.shelf.journal.id, player.table.count]
    entries = sorted(map(list, (player.table.state | {"restored": origin}).items()))
    note(player, "Left behind")
    client_of(player).command(["restore", entries])
    note(player, "After")
    player.node.promote()
    told = history(player)
    assert told[:2] == ["Note: After", "Note: Kept"] and len(told) == 3


def test_what_was_redone_is_not_called_undone(player):
    note(player, "Rain")
    player.arrange("undo", player.table.undoable, False)
    assert history(player)[1] == "(Undone) Note: Rain"
    player.arrange("redo", player.table.count)
    told = history(player)
    assert told[0] == "Note: Rain" and len(told) == 2
