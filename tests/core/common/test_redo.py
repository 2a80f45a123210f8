"""A redo leaves the table as if neither it nor its undo had happened."""

import random

import pytest

from tablecore.story import tell
from tests.rig.player import Player
from tests.rig.stored_table import StoredTable

TERMS = [[1, 0, 1, 1, 0, 0], [2, 1, 1, 0, 0, 0]]
PLAY = [
    ["roll", "2d6"],
    ["unopposed", 1, 2, 7],
    ["mooks", {"name": "Rat", "kind": "mook"}, 1],
    ["note", None, "Rain"],
    ["host", "abc123"],
]


@pytest.fixture
def player():
    return Player().start()


def refusal(player, *command):
    return player.node.submit(player.node.next_sender(), list(command))


@pytest.mark.parametrize("seed", range(3))
def test_nothing_is_left_of_an_undo_and_its_redo(seed):
    """Across checkpoints, and however many undos came before."""
    rng, stored = random.Random(seed), StoredTable("keeper")
    stored.run(["roster", [{"name": "Ada"}]])
    for _ in range(60):
        stored.run(rng.choice(PLAY if len(stored.table.cast()) < 20 else PLAY[:2]))
        table = stored.table
        if table.undoable > 2 and rng.random() < 0.3:
            stored.run(["undo", table.undoable, False])
        before = dict(table.state), table.undoable, table.host
        stored.run(["undo", table.undoable, False])
        stored.run(["redo", table.latest()])
        assert (table.state, table.undoable, table.host) == before
    assert stored.table.checkpoint > 1


def test_a_whole_action_comes_back_as_one(player):
    player.arrange("declare", TERMS)
    for seat in (0, 1):
        player.arrange("seal", player.node.round()[0], seat, [101, 100, 100][seat:] + [100] * seat)
    before = dict(player.table.state), player.table.undoable
    player.arrange("undo", player.table.undoable, True)
    assert not player.table.stage()
    player.arrange("redo", player.table.count)
    assert (player.table.state, player.table.undoable) == before
    told = tell(player.events()[-1], player.table, player.node.shelf.event)
    assert told[0].startswith("Redone, with all that followed: Ada")


def test_only_the_latest_event_is_redone_and_only_once(player):
    player.arrange("note", None, "Rain")
    assert "Only an undo" in refusal(player, "redo", player.table.count)
    player.arrange("undo", player.table.undoable, False)
    undo = player.table.count
    player.arrange("redo", undo)
    assert refusal(player, "redo", undo) == "The table has moved on since"
    assert "Only an undo" in refusal(player, "redo", player.table.count)


def test_a_party_that_was_undone_by_mistake_comes_back(player):
    party = dict(player.table.state)
    player.press("back", "ok")
    player.expect("ready-made")
    player.press("back")
    player.expect("Nothing is left to undo", "▶Leave it")
    player.choose("Redo")
    assert player.table.state == party
