"""Blood, Sweat & Steel by key presses."""

import itertools
from collections import Counter

import pytest

from tablecore.steel import ranges
from tablecore.steel.game import LADDER
from tests.rig.dice_tables import (
    ADA,
    BO,
    FUDGE_THROWS,
    THUG,
    VOSS,
    WATCH,
    crowd_on_real,
    latest,
    player_of,
    shows_chance,
    synced,
)
from tests.rig.player import chain
from tests.rig.real import RealPlayer


@pytest.fixture
def player():
    return player_of("steel")


def break_in(player):
    player.press("blood")
    player.choose("Bo Thieving")
    player.turn(1)
    player.expect("Hard: needs Great", "31/81")
    player.press("roll")
    player.expect("Roll:again", "Great (Hard)")


def charge(player):
    player.point_at("Ada")
    player.press("blood", "ok", "blood")
    player.choose("Dock Thug")
    player.press("sweat", "sweat", "roll")
    player.expect("Melee needs Engaged or Near")
    player.press("tears")
    player.expect("Melee: Dock Thug, →Near", "-1 moved", "31/81")
    player.press("roll")
    player.expect("Roll:again", "-1 moved")


@pytest.mark.slow
def test_a_break_in_and_a_charge_at_a_full_table_under_the_heap_cap(tmp_path):
    with RealPlayer(tmp_path) as player:
        crowd_on_real(player, "steel")
        break_in(player)
        player.press("ok")
        charge(player)
        player.press("sweat", "ok", "ok", "roll")
        player.expect("Ada vs Bo", "Roll:again")
        player.press("ok")
        player.menu("Edit", "Climbing", "Remove", "Add a trait", "Lore", "Good", "✓ Save")
        table, events = synced(player, tmp_path)
        assert table.state == player.state()
    theft, blow = (event.facts() for event in events if event.kind == "check")
    assert (theft["who"], theft["rung"], theft["difficulty"]) == (BO, 1, 2)
    assert theft["success"] == (sum(theft["dice"]) >= 1)
    assert blow["total"] == 2 + sum(blow["dice"]) - 1
    assert (len(table.cast()), ranges.of_table(table)[ADA, THUG]) == (24, "near")
    assert table.character(ADA).sheet()["traits"][-1] == ["Lore", 1]


def test_a_new_check_takes_5_inputs_and_rolling_again_1(player):
    break_in(player)
    assert player.inputs == 5
    count = player.table.count
    player.press("roll")
    assert (player.inputs, player.table.count) == (6, count + 1)
    assert (latest(player)["who"], latest(player)["asked"]) == (BO, "hard")


def test_the_partys_best_at_a_fixed_rung_takes_5_too(player):
    player.press("blood")
    player.point_at("Zoë Brawn")
    player.press("sweat")
    player.spin_until(lambda: "Fixed: needs Legendary" in player.screen(), way=-1)
    player.press("roll")
    facts = latest(player)
    assert (player.inputs, facts["party"], facts["who"], facts["asked"]) == (5, True, ADA, 4)


def test_rolling_a_charge_again_takes_no_second_step(player):
    player.arrange("set_range", ADA, [THUG], "close")
    charge(player)
    player.press("roll")
    facts = latest(player)
    assert (facts["range"], facts["attack"], facts["penalties"]) == ("near", "melee", [])


@pytest.mark.parametrize(("keys", "penalty"), [((), -1), (("tears",), -1), (("tears",) * 2, -3)])
def test_every_chance_on_screen_equals_an_enumeration(player, keys, penalty):
    player.arrange("set_range", ADA, [BO], "far")
    player.press("blood", "ok", "blood", "ok", *keys)
    player.turn(-2)
    for difficulty in [0, 1, 2, 3, 4, *range(-3, 5)]:
        count = sum(2 + sum(throw) + penalty >= difficulty for throw in FUDGE_THROWS)
        lines = player.lines()
        assert lines[1].endswith(LADDER[difficulty + 3])
        assert shows_chance(player, count, 81) and lines[3] == f"{count}/81"
        player.turn(1)


def test_the_chances_of_an_opposed_check_equal_an_enumeration(player):
    player.arrange("edit", BO, {"traits": [[name, rung - 3] for rung, name in enumerate(LADDER)]})
    player.press("sweat", "ok", "ok")
    margins = Counter(sum(a) - sum(b) for a, b in itertools.product(FUDGE_THROWS, repeat=2))
    for theirs in range(-3, 5):
        wins = sum(count for margin, count in margins.items() if 2 + margin > theirs)
        assert shows_chance(player, wins, 81 * 81)
        assert player.lines()[3] == f"tie {margins[theirs - 2] / 65.61:.1f}%"
        player.turn(1)


def test_an_opposed_check_with_own_dice_shows_the_margin(player):
    player.press("sweat", "ok")
    player.choose("Dock")
    player.hold()
    player.press("tears", "sweat", "sweat", "sweat")
    player.expect("Dock Thug", "5/8")
    player.press("blood", "blood", "sweat", "sweat")
    player.expect("entered", "Superb", "Poor", "Ada by 5")
    assert latest(player)["dice"] == [[1, 0, 0, 0], [-1, -1, 0, 0]]


def test_ranges_are_set_and_moves_made(player):
    player.press("tears")
    player.choose("Everyone", "Very Far", "Captain Voss")
    player.point_at("Near")
    player.press("tears")
    assert "T:move" not in player.screen()
    player.point_at("Close")
    player.press("tears")
    player.expect("Moved")
    found = ranges.of_table(player.table)
    assert (found[ADA, VOSS], found[ADA, WATCH], found[BO, VOSS]) == ("close", "very_far", "near")
    assert latest(player)["move"] == -2


def test_traits_are_spelt_rated_renamed_and_removed(player):
    player.menu("Edit", "Add a trait", "Spell a new one")
    player.press("ok", "roll")
    player.choose("Superb", "Brawn", "Remove", "Climbing", "Rename")
    player.press(*["back"] * 3, "roll")
    player.choose("Climb", "Poor", "Add a trait", "Spell a new one")
    player.press("ok", "roll")
    player.expect("A is already on this sheet")
    player.press("ok")
    player.choose("In the party", "no", "✓ Save")
    sheet = player.table.character(ADA).sheet()
    assert (sheet["traits"], sheet["party"]) == ([["Climb", -2], ["A", 3]], False)


def test_a_chain_sees_one_result_until_play_moves_on():
    keeper, _, third = players = chain(3)
    keeper.arrange("game", "steel")
    third.expect("Steel")
    break_in(third)
    keeper.wait(600)
    assert len({player.board.display.pixels()[: 7 * 128] for player in players}) == 1
    third.press("back", "ok")
    for player in players:
        player.expect("Undone", "Captain Voss")


def test_a_target_who_retires_elsewhere_is_explained(player):
    player.press("blood", "ok", "blood", "ok")
    player.arrange("retire", BO)
    player.expect("no longer at")
    player.press("ok")
    player.expect("OK:menu")


def test_a_trait_removed_elsewhere_cannot_be_picked(player):
    player.press("blood")
    player.point_at("Ada Untrained")
    player.arrange("edit", ADA, {"traits": []})
    player.expect("A sheet has changed")
