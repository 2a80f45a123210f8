"""What each release stored opens whole, and tells the story that the release told of it."""

import json
from pathlib import Path

import pytest

from tablecore import offstage
from tablecore.journal import size
from tablecore.story import Story
from tablecore.table import Table
from tabledial.archive import Archive
from tabledial.device.restore import restore
from tabledial.device.sync import sync
from tests.rig.desktop.desk import client_of
from tests.rig.player import Player

FIXTURES = Path(__file__).parents[1] / "fixtures"
# By version 0.2.0: each event's number, its story for the Host, and the players' if that differs.
STORIES = json.loads(
    (FIXTURES / "stories-1.json")
    .read_text(encoding="utf-8")
    .replace("A tie for the goal goes to the:", "The winner of a tied goal bid:")  # reworded since
)


def opened(fixture):
    player = Player()
    player.unit.power_off()
    files = player.board.flash.files
    files.clear()
    files.update({file.name: file.read_bytes() for file in (FIXTURES / fixture).iterdir()})
    player.unit.power_on()
    player.wait(100)
    if "1-settings" not in files:
        player.node.open(player.node.shelf.ids()[0])
    return player


def stored_state(fixture):
    """From the files' JSON alone, with none of our code."""
    state = {}
    for file in sorted((FIXTURES / fixture).glob("1-*-*")):
        for line in filter(None, file.read_bytes().split(b"\n")):
            state |= {key: now for key, _, now in json.loads(line[9:])[5]}
    return {key: value for key, value in state.items() if value is not None}


@pytest.mark.parametrize("fixture", STORIES)
def test_a_released_journal_opens_whole_and_tells_the_same_story(fixture):
    player = opened(fixture)
    assert player.node.shelf.journal.damaged == []
    assert player.table.state == stored_state(fixture)

    played = {event.number: event for event in player.events()}
    undone = {n for event in played.values() if event.kind == "undo" for n in event.values[0]}
    table, told = Table(), []
    for number, event in played.items():
        table.apply(event)
        hosts, players = (
            Story(event, table, played.get, spoilers, number in undone).sentences()
            for spoilers in (True, False)
        )
        told.append([number, hosts, players][: 2 + (players != hosts)])
    assert told == STORIES[fixture]


LARGEST = "flash-1-largest"


def keeping_the_largest():
    player = opened(LARGEST)
    assert player.node.role() == "keeper"
    assert size.of(player.table.state) > size.LARGEST
    return player


def test_the_largest_released_table_opens_and_is_promoted_whole():
    player = opened(LARGEST)
    assert player.node.shelf.journal.damaged == []
    assert player.table.state == stored_state(LARGEST)
    released = player.node.shelf.journal.id
    player.node.promote()
    player.reboot()
    assert player.table.parent[0] == released
    assert player.table.state == stored_state(LARGEST)


@pytest.mark.slow
def test_the_largest_released_table_is_synced_and_restored_whole(tmp_path):
    blank = Player(seed=1)
    with Archive(tmp_path) as archive:
        table = archive.table(sync(client_of(opened(LARGEST)), archive)[-1].journal)
        assert table.state == stored_state(LARGEST)
        restore(client_of(blank), archive, table)
    blank.reboot()
    assert blank.table.state == stored_state(LARGEST)


def test_a_table_over_the_limit_plays_on_and_can_be_trimmed_but_not_grown():
    player = keeping_the_largest()
    who, absent = player.table.cast()[0], offstage.cast(player.table)

    def refusal(*command):
        return player.node.submit(player.node.next_sender(), list(command))

    player.arrange("roll", "2d6")
    player.arrange("take", who, 0, 1)
    player.arrange("discard", absent[:1])
    player.arrange("send_off", who, offstage.AWAY)
    player.arrange("bring_back", who)
    player.arrange("edit", who, {"note": "Short"})
    player.arrange("undo", player.table.undoable, False)  # which grows it again
    player.arrange("edit", who, {"note": "Short"})
    assert "too large" in refusal("edit", who, {"note": "Shorter"})

    for each in absent[1:] + player.table.cast()[1:]:
        if size.of(player.table.state) < size.LARGEST - len("er"):
            break
        player.arrange(*(["discard", [each]] if each in absent else ["retire", each]))
    player.arrange("edit", who, {"note": "Shorter"})
