"""A save changes only what was changed, happens whole or not at all, and is one undo."""

import itertools

import pytest

from tablecore.characters.party import KINDS
from tablecore.story import tell
from tests.rig.player import Player

ADA, BO, VOSS, THUG, WATCH = 1, 2, 4, 5, 6


@pytest.fixture
def player():
    return Player().start()


def refusal(player, *command):
    """Which must have changed nothing."""
    before = player.table.count, dict(player.table.state)
    said = player.node.submit(player.node.next_sender(), list(command))
    assert (player.table.count, player.table.state) == before
    return said


def sheet(player, who):
    return player.table.character(who).sheet()


def told(player):
    return tell(player.events()[-1], player.table, player.node.shelf.event)


def test_a_sheet_and_its_counts_are_one_event_and_one_undo(player):
    before, count = dict(player.table.state), player.table.count
    player.arrange("together", [["edit", VOSS, {"pool": 20}], ["correct", VOSS, {"blood": 20}]])
    assert (player.table.count, player.table.character(VOSS).humours) == (count + 1, [20, 12, 12])
    story = "Captain Voss's sheet is edited. The Host corrects Captain Voss: Blood 12 > 20."
    assert told(player) == [story]
    player.arrange("undo", player.table.undoable, False)
    assert player.table.state == before
    assert told(player) == ["Undone: " + story]


def test_the_game_the_scene_and_rules_are_one_event(player):
    steps = [["game", "bits"], ["scene", "veiled"], ["house", "free_refills", False]]
    player.arrange("together", steps)
    assert told(player) == [
        "The game is BITS. The scene is Veiled. "
        "House rule. A Consequence that changes nothing is free: no."
    ]
    assert (player.table.game(), player.table.house["free_refills"]) == ("bits", False)


@pytest.mark.parametrize(
    ("last", "why"),
    [
        (["edit", BO, {"name": "Ada"}], "Ada is already at the table"),
        (["retire", BO], "A change must be one of"),
        (["together", [["game", "bits"]]], "A change must be one of"),
        (["edit", BO], "Wrong arguments"),
        ([], "A change must be a list"),
        ("game", "A change must be a list"),
    ],
)
def test_one_refused_step_refuses_them_all(player, last, why):
    assert why in refusal(player, "together", [["correct", BO, {"blood": 4}], last])


def test_an_edit_keeps_what_others_changed_meanwhile(player):
    seen = sheet(player, ADA)
    meanwhile = {"name": "Adah", "values": [3, 4, 0], "traits": [["Brawn", 3], ["Lore", 1]]}
    player.arrange("edit", ADA, meanwhile)
    mine = {"weapon": "swift", "values": [2, 1, 0], "traits": [*seen["traits"], ["Wit", 0]]}
    player.arrange("edit", ADA, mine, {name: seen[name] for name in mine})
    assert sheet(player, ADA) == seen | {
        "name": "Adah",
        "weapon": "swift",
        "values": [2, 4, 0],
        "traits": [["Brawn", 3], ["Wit", 0], ["Lore", 1]],
    }


def test_a_null_keeps_its_number(player):
    player.arrange("edit", VOSS, {"values": [4, None, None], "ratings": [None, 9, None]})
    assert (sheet(player, VOSS)["values"], sheet(player, VOSS)["ratings"]) == ([4, 2, 2], [2, 9, 1])


def test_a_null_keeps_its_number_as_the_new_kind_has_it(player):
    player.arrange("edit", VOSS, {"kind": "mook", "ratings": [None, 4, None]})
    assert sheet(player, VOSS)["ratings"] == [0, 4, 0]


@pytest.mark.parametrize(
    ("kind", "moved", "held"),
    [
        ("elite", {}, 20),
        ("scoundrel", {"pool": 10, "wound_limit": 3}, 10),
        ("mook", {"ratings": [3, 0, 0], "pool": 10, "wound_limit": 2}, 10),
    ],
)
def test_a_change_of_kind_moves_no_more_than_it_must(player, kind, moved, held):
    was = sheet(player, WATCH)
    player.arrange("edit", WATCH, {"kind": kind}, {"kind": "unit"})
    assert sheet(player, WATCH) == was | moved | {"kind": kind, "party": kind == "scoundrel"}
    assert player.table.character(WATCH).humours == [held] * 3


def test_any_kind_can_become_any_other(player):
    for who, kinds in itertools.product((ADA, THUG, WATCH), itertools.permutations(KINDS, 2)):
        for kind in kinds:
            player.arrange("edit", who, {"kind": kind})
            assert sheet(player, who)["kind"] == kind


@pytest.mark.parametrize("seen", [[], {"values": [1]}, {"values": "abc"}, {"traits": [["A"]]}])
def test_a_misshapen_seen_is_refused(player, seen):
    assert "must" in refusal(player, "edit", ADA, {"values": [1, 1, 1], "traits": []}, seen)


def test_an_evening_begins_once(player):
    player.arrange("new_evening", 2)
    assert refusal(player, "new_evening", 2) == "Evening 2 has already begun"
    assert refusal(player, "new_evening", 7) == "The next evening is 3"
    player.arrange("new_evening")
    assert player.table.state["evening"] == 3


def test_an_undo_says_what_was_undone_if_that_can_be_read(player):
    player.arrange("retire", BO)
    number = player.table.undoable
    player.arrange("undo", number, False)
    assert told(player) == ["Undone: Bo retires."]
    assert tell(player.events()[-1], player.table) == [f"Undone: event {number}."]


def test_an_undone_action_is_told_by_its_beginning(player):
    player.arrange("declare", [[ADA, 0, 0, 0, 0, 0], [BO, 1, 0, 0, 0, 0]])
    player.arrange("abandon")
    player.arrange("undo", player.table.undoable, True)
    assert told(player) == [
        "Undone, with all that followed: Ada (Power) acts against Bo (Technique)."
    ]
