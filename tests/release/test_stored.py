"""What each release stored opens whole, and tells the story that the release told of it."""

import json
from pathlib import Path

import pytest

from tablecore.story import Story
from tablecore.table import Table
from tests.rig.player import Player

FIXTURES = Path(__file__).parents[1] / "fixtures"
# By version 0.2.0: each event's number, its story for the Host, and the players' if that differs.
STORIES = json.loads((FIXTURES / "stories-1.json").read_text(encoding="utf-8"))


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
