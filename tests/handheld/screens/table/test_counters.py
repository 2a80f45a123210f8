"""Counters, and a foe's threat, by key presses."""

import pytest

from tablecore.common.counters import counters
from tablecore.protocol import codec
from tablecore.story import tell
from tests.rig.dice_tables import ADA, BO, THUG, VOSS, player_of
from tests.rig.restoring import checked_state
from tests.rig.ring import lit


def counting(game):
    player = player_of(game)
    player.arrange("counter", None, "Health", 8)
    player.arrange("counter", None, "Luck", 30)
    player.inputs = 0
    return player


def held(player, who):
    return [each.held(player.table.character(who)) for each in counters.of_table(player.table)]


@pytest.mark.parametrize("game", ["steel", "bits"])
def test_taking_3_takes_3_inputs_with_a_preview_and_one_undo(game):
    player = counting(game)
    before = dict(player.table.state)
    player.hold("blood")
    player.turn(-3)
    player.expect("Health", "8 > 5")
    player.press("ok")
    assert (player.inputs, held(player, ADA)) == (3, [5, 30])
    player.expect("▶Ada 5 30")
    assert lit(player) == "●●●●●·······"
    assert tell(player.events()[-1], player.table) == ["Ada loses 3 Health: 8 > 5."]
    player.press("back", "ok")
    assert player.table.state == before


def test_home_marks_the_counter_that_the_ring_shows():
    player = counting("steel")
    assert "▶H" in player.lines()[0]
    player.hold("sweat")
    player.turn(-1)
    player.press("ok")
    assert "▶H" not in player.lines()[0] and "▶" in player.lines()[0]


def test_a_dropped_counter_leaves_a_sheet_as_it_was_before_its_maximum():
    player = player_of("steel")
    before = player.table.character(ADA).stored_sheet
    player.arrange("counter", None, "Luck", 3)
    player.arrange("edit", ADA, {"maxima": [5, None, None]})
    player.arrange("drop_counter", 0)
    assert player.table.character(ADA).stored_sheet == before


def test_a_large_counter_is_to_scale_on_the_ring_and_stops_at_both_ends():
    player = counting("steel")
    player.hold("sweat")
    player.turn(5)
    player.expect("30 > 30")
    player.turn(-29)
    player.press("ok")
    assert (held(player, ADA), lit(player)) == ([8, 1], "●···········")
    player.hold("sweat")
    player.turn(-5)
    player.expect("1 > 0")


def test_in_tears_the_first_is_at_home_and_all_are_in_the_menu():
    player = counting("tears")
    player.menu("Counters", "Ada: Health")
    player.turn(-2)
    player.press("ok")
    player.expect("▶Ada 6 10 10 10")


def test_a_counter_is_made_given_a_maximum_and_dropped_with_no_laptop():
    player = player_of("steel")
    player.hold("blood")
    player.choose("New counter", "Health")
    player.turn(2)
    player.press("ok")
    player.menu("Edit", "Most Health")
    player.turn(-5)
    player.press("ok")
    player.choose("✓ Save")
    player.arrange("take", ADA, 0, 2)
    assert held(player, ADA) + held(player, BO) == [5, 12]
    player.arrange("send_off", ADA, "away")
    player.arrange("bring_back", ADA)
    assert held(player, ADA) == [5]
    player.arrange("send_off", ADA, "away")
    state = codec.loads(codec.dumps(player.table.state))  # as a desktop would have it
    assert checked_state(sorted(map(list, state.items()))) == state
    player.menu("Counters", "Change a counter", "Health", "Stop counting")
    player.press("ok")
    player.arrange("counter", None, "Luck", 3)
    player.arrange("bring_back", ADA)
    assert held(player, ADA) == [3]


def test_a_press_meant_for_an_old_preview_takes_nothing():
    player = counting("bits")
    player.hold("blood")
    player.turn(-3)
    player.arrange("take", ADA, 0, 6)
    player.press("ok")
    player.expect("2 > 0")
    assert held(player, ADA) == [2, 30]


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (["take", ADA, 0, 9], "Ada holds 8 of 8 Health"),
        (["give", ADA, 0, 1], "Ada holds 8 of 8 Health"),
        (["take", ADA, 0, 1, 7], "Ada's Health has just changed. Look again"),
        (["take", ADA, 2, 1], "The table has no such counter"),
        (["counter", None, "luck", 3], "The table already counts luck"),
        (["counter", 0, "Health", 100], "A maximum must be 1 to 99"),
    ],
)
def test_a_refusal_names_its_cause(command, words):
    player = counting("bits")
    assert player.node.submit(player.node.next_sender(), command) == words


def test_a_test_against_a_foe_starts_from_its_threat():
    player = player_of("bits")
    player.point_at("Captain Voss")
    player.menu("Edit", "Threat", "13", "✓ Save")
    player.arrange("edit", THUG, {"threat": 5})
    player.point_at("Ada")
    player.press("blood", "tears")
    player.expect("T: against Captain Voss")
    player.press("roll")
    player.expect("Roll:again")
    assert player.events()[-1].facts()["threat"] == 13
    player.press("ok")
    player.arrange("edit", VOSS, {"threat": 15})
    player.press("sweat")
    assert player.lines()[2].split()[0] == "15"
    player.press("tears")
    assert player.lines()[2].split()[0] == "5"


def test_long_names_leave_room_for_a_counters_figures():
    player = player_of("tears")
    player.arrange("counter", None, "Willpowermmm", 99)
    player.point_at("Captain Voss")
    player.menu("Counters")
    assert player.lines()[1].endswith("… 99/99")


def test_a_counter_is_changed_from_a_turn_of_a_trial_in_3_inputs():
    player = counting("bits")
    player.arrange("trial", "social", [1, 1, 6, 6, 1, 1, 1, 1])
    player.expect("OK:begin")
    player.wait(500)
    player.press("ok")
    player.hold("blood")
    player.turn(-3)
    player.press("ok")
    player.expect("Ada's turn")
    assert held(player, ADA) == [5, 30]
    player.hold("tears")
    player.expect("Thought", "Threat")
