"""Rolls that a table keeps: those saved on a sheet, and the Host's private ones."""

import pytest

from tablecore import saved_rolls
from tablecore.checks import Refused
from tablecore.common.rolls import private_rolls
from tablecore.journal.soundness import mended
from tablecore.story import tell
from tests.rig.dice_tables import ADA, ready_made
from tests.rig.restoring import checked_state

SWORD, BOW, AXE = "1d20+5 # Sword", "1d20+2 # Bow", "1d12 # Axe"


@pytest.fixture
def play():
    return ready_made("tears")


def rolls_of(play):
    return saved_rolls.of(play.table.character(ADA))


def tallies(play):
    return {key: count for key, count in play.table.state.items() if "=" in key}


def told(play, **options):
    return tell(play.event(play.table.count), play.table, play.event, **options)


def restored(state):
    return checked_state([list(pair) for pair in state.items()])


def test_a_sheet_holds_six_rolls_and_is_no_longer_without_any(play):
    before = play.table.state["@1"]
    play.do("edit", ADA, {"rolls": [f"1d{sides}" for sides in range(2, 8)]})
    assert rolls_of(play) == ["1d2", "1d3", "1d4", "1d5", "1d6", "1d7"]
    assert restored(play.table.state) == play.table.state
    with pytest.raises(Refused, match="Saved rolls must be a list of 0 to 6"):
        play.do("edit", ADA, {"rolls": ["1d6"] * 7})
    play.do("edit", ADA, {"rolls": []})
    assert play.table.state["@1"] == before


def test_two_editors_keep_each_others_rolls(play):
    play.do("edit", ADA, {"rolls": [SWORD, BOW]})
    play.do("edit", ADA, {"rolls": [BOW, AXE]}, {"rolls": [SWORD, BOW]})
    play.do("edit", ADA, {"rolls": [SWORD, BOW, "2d6"]}, {"rolls": [SWORD, BOW]})
    assert rolls_of(play) == [BOW, "2d6", AXE]


def test_a_roll_is_tidied_or_refused_before_it_is_saved():
    assert saved_rolls.tidied("D20 + 5 adv to hit") == "2d20kh1+5 # to hit"
    assert saved_rolls.parts("2d6 # a # b") == ("2d6", "a # b")
    with pytest.raises(Refused, match="column 5"):
        saved_rolls.tidied("1d6 1d20")
    with pytest.raises(Refused, match="at most 40 letters"):
        saved_rolls.tidied("d20 " + "a" * 34)


def test_the_story_says_whose_saved_roll_it_was(play):
    assert play.do("roll", SWORD, [12], ADA)["who"] == ADA
    assert told(play) == ["Ada's 1d20+5 (Sword) rolls 12 (entered): 17."]
    with pytest.raises(Refused, match="no longer at the table"):
        play.do("roll", SWORD, None, 99)


def test_a_private_roll_is_told_and_tallied_only_once_it_is_shown(play):
    assert play.do("private_roll", "2d6 ambush") == {"serial": 1}
    faces = private_rolls.find(play.table.state, 1).dice
    words = f"2d6 (ambush) rolls {faces[0]} {faces[1]}: {sum(faces)}."
    assert told(play) == ["The Host rolls in private."] and not tallies(play)
    assert told(play, spoilers=True) == ["The Host rolls in private."]
    assert play.do("show_roll", 1)["dice"] == faces
    assert told(play) == ["A private roll is shown: " + words]
    assert tallies(play) == {f"2d6={sum(faces)}": 1}
    with pytest.raises(Refused, match="no longer waiting"):
        play.do("show_roll", 1)
    play.do("undo", play.table.count, False)
    assert not tallies(play) and private_rolls.serials(play.table.state) == [1]


def test_the_latest_four_wait_and_outlast_a_restore(play):
    for _ in range(11):
        play.do("private_roll", "30d100 # " + "🎲" * 40, None, ADA)
    assert private_rolls.serials(play.table.state) == [8, 9, 10, 11]
    assert restored(play.table.state) == mended(play.table.state) == play.table.state
    with pytest.raises(Refused, match="over 30 dice"):
        play.do("private_roll", "31d6")


@pytest.mark.parametrize(
    "extra",
    [
        {"private": 1},
        {"private01": ["1d6", [1], 1, False]},
        {"private1": ["1d6", ["a"], 1, False]},
        {"private1": [6, [1], 1, False]},
        {f"private{serial}": ["1d6", [1], 1, False] for serial in range(1, 6)},
    ],
)
def test_a_private_roll_of_another_shape_is_not_restored(play, extra):
    with pytest.raises(Refused):
        restored(play.table.state | extra)


def test_a_restored_roll_that_its_dice_could_not_give_is_not_shown(play):
    play.table.set("private1", ["2d6", [9], 9, False])
    with pytest.raises(Refused, match="A die must be 1 to 6"):
        play.do("show_roll", 1)


@pytest.mark.parametrize(
    ("meanwhile", "name"), [(("retire", ADA), "Ada"), (("edit", ADA, {"name": "Adele"}), "Adele")]
)
def test_a_shown_roll_names_its_roller_who_has_left_or_been_renamed(play, meanwhile, name):
    play.do("private_roll", "1d20+2", [7], ADA)
    play.do(*meanwhile)
    assert restored(play.table.state) == play.table.state
    play.do("show_roll", 1)
    assert told(play) == [f"A private roll is shown: {name}'s 1d20+2 rolls 7 (entered): 9."]
