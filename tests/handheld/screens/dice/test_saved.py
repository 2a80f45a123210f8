"""Saved and recent rolls, and a handheld that is used for nothing but dice."""

import random

import pytest

from handheld.screens.dice.any_dice import EXPLODE, KEEP, TARGET, Dial
from tablecore import saved_rolls
from tests.rig.dice_tables import ADA, BO, crowd_on_real, latest, player_of, roll_listed
from tests.rig.network.chain_play import seated
from tests.rig.player import Player, chain
from tests.rig.real import RealPlayer

HIT, HURT = "1d20+5 # Hit", "1d8+3 # Hurt"


@pytest.fixture
def player():
    player = player_of("tears")
    player.arrange("edit", ADA, {"rolls": [HIT, HURT]})
    player.inputs = 0
    return player


def on_sheet(player, who=ADA):
    return saved_rolls.of(player.table.character(who))


def rolled(player):
    player.expect("Roll:again")
    return latest(player)["expression"], latest(player).get("who")


def spell(player, label):
    for letter in label:
        player.spin_until(lambda letter=letter: player.lines()[3].strip() == letter)
        player.press("ok")
    player.press("roll")


def test_a_saved_roll_takes_two_inputs_from_home_and_two_from_a_result(player):
    roll_listed(player, "Hit")
    assert (rolled(player), player.inputs) == ((HIT, ADA), 2)
    player.expect("Ada: 1d20+5", "Hit")
    player.spin_until(lambda: "Roll:Hurt" in player.screen())
    player.press("roll")
    assert (rolled(player), player.inputs) == ((HURT, ADA), 4)


def test_a_recent_roll_takes_two_inputs_from_home(player):
    for dice in ("3d6", "4d6kh3"):
        player.arrange("roll", dice)
        rolled(player)
    player.press("ok")
    player.inputs = 0
    roll_listed(player, "3d6")
    assert (rolled(player), player.inputs) == (("3d6", None), 2)


def test_roll_repeats_the_last_one_wherever_the_cursor_is_and_after_a_power_cut(player):
    roll_listed(player, "Hurt")
    rolled(player)
    player.press("ok")
    player.point_at("Bo")
    player.press("roll")
    assert rolled(player) == (HURT, ADA)
    count = player.table.count
    player.reboot()
    player.expect("Last time")
    player.press("ok", "roll")
    assert (rolled(player), player.table.count) == ((HURT, ADA), count + 1)


@pytest.mark.parametrize("change", [["retire", ADA], ["edit", ADA, {"rolls": []}]])
def test_a_roll_that_has_left_its_sheet_is_nobodys(player, change):
    roll_listed(player, "Hit")
    rolled(player)
    player.arrange(*change)
    player.expect("OK:menu")
    player.wait(1000)
    player.press("roll")
    assert rolled(player) == (HIT, None)


def test_roll_follows_a_saved_roll_whose_dice_have_changed(player):
    roll_listed(player, "Hurt")
    rolled(player)
    player.arrange("edit", ADA, {"rolls": [HIT, "1d8+4 # Hurt"]})
    player.wait(1000)
    player.press("roll")
    assert rolled(player) == ("1d8+4 # Hurt", ADA)


def test_holding_roll_on_a_result_rolls_only_what_is_chosen(player):
    roll_listed(player, "Hit")
    rolled(player)
    count = player.table.count
    roll_listed(player, "Hurt")
    assert (rolled(player), player.table.count) == ((HURT, ADA), count + 1)


def test_a_result_does_not_tumble_again_after_an_undo_is_declined(player):
    player.press("roll")
    rolled(player)
    player.press("back")
    player.board.set_key("back", True)
    player.expect("Roll:again", within=150)


def test_renaming_a_roll_that_another_has_just_changed_adds_nothing(player):
    player.menu("Dice…", "Save a roll", "Hurt", "Rename")
    player.arrange("edit", ADA, {"rolls": [HIT, "1d8+4 # Hurt"]})
    spell(player, "s")
    player.expect("Someone has just changed")
    assert on_sheet(player) == [HIT, "1d8+4 # Hurt"]


def test_a_roll_may_go_without_a_label(player):
    player.menu("Dice…", "Save a roll", "Add a roll", "Dial new dice")
    player.press("roll", "roll", "ok")
    assert on_sheet(player) == [HIT, HURT, "1d20"]


def test_one_die_has_advantage_or_explodes_but_not_both():
    dial = Dial([[1, 6]], 0, 0, None)
    dial.turn(KEEP, 1)
    dial.turn(EXPLODE, 1)
    assert dial.written() == "1d6!"
    dial.turn(KEEP, 1)
    assert dial.written() == "2d6kh1"


def test_holding_roll_opens_the_list_and_rolls_nothing(player):
    count = player.table.count
    player.hold("roll")
    player.expect("Roll for Ada", "▶Hit")
    player.press("back")
    assert player.table.count == count
    player.hold("roll")
    player.point_at("Hurt")
    assert player.table.count == count
    player.press("roll")
    assert rolled(player) == (HURT, ADA)


def test_back_calls_off_a_roll_while_the_key_is_down(player):
    count = player.table.count
    player.board.set_key("roll", True)
    player.wait(100)
    player.turn(1)
    player.expect("Let go to roll")
    player.press("back")
    player.board.set_key("roll", False)
    player.wait(1000)
    assert player.table.count == count and "OK:menu" in player.screen()


def test_a_roll_is_dialled_labelled_renamed_and_removed(player):
    player.point_at("Bo")
    player.menu("Dice…", "Save a roll", "Add a roll", "Dial new dice")
    player.press("tears")
    player.turn(2)
    player.press("roll")
    spell(player, "Ax")
    assert on_sheet(player, BO) == ["1d20+2 # Ax"]
    player.choose("Ax", "Rename")
    spell(player, "e")
    assert on_sheet(player, BO) == ["1d20+2 # Axe"]
    player.choose("Axe", "Remove")
    assert on_sheet(player, BO) == []


def test_a_recent_roll_can_be_saved_but_not_twice(player):
    player.arrange("roll", "4d6kh3 Stat")
    rolled(player)
    player.press("ok")
    player.menu("Dice…", "Save a roll")
    for _ in range(2):
        player.choose("Add a roll", "Stat")
        player.press("roll")
    player.expect("saved already")
    assert on_sheet(player) == [HIT, HURT, "4d6kh3 # Stat"]


def test_backing_out_at_any_step_saves_nothing(player):
    count = player.table.count
    player.menu("Dice…", "Save a roll", "Add a roll", "Dial new dice")
    player.press("roll", "back", "back")
    player.choose("Hit", "Rename")
    player.press(*["back"] * 5)
    player.choose("Hit")
    player.press("back", "back")
    assert player.table.count == count and "OK:menu" in player.screen()


def test_a_sheet_takes_six_and_what_another_saved_meanwhile_stays(player):
    others = [f"1d{sides} # X" for sides in (4, 6, 8)]
    player.menu("Dice…", "Save a roll", "Add a roll", "Dial new dice")
    player.press("roll")
    player.arrange("edit", ADA, {"rolls": [HIT, HURT, *others]})
    spell(player, "B")
    assert on_sheet(player) == [HIT, HURT, *others, "1d20 # B"]
    assert "Add a roll" not in player.screen()


def test_whatever_is_dialled_is_already_as_a_sheet_should_hold_it():
    rng = random.Random(0)
    for _ in range(300):
        dial = Dial([[1, 20]], 0, 0, None)
        for _ in range(rng.randrange(8)):
            dial.turn(rng.randint(0, TARGET), rng.randint(-5, 5))
            if rng.random() < 0.1 and dial.has_room():
                dial.add()
        saved = saved_rolls.joined(dial.written(), "É 2-a'.")
        assert len(saved) > 40 or saved_rolls.tidied(saved) == saved


def test_on_a_chain_a_roll_says_whose_it_is():
    host, ada, bo = players = seated(chain(3))
    for roller, name in ((ada, "Ada"), (bo, "Bo"), (host, "Host")):
        roller.press("roll")
        for each in players:
            each.expect(f"{name}: 2d6", "OK:done")
        for each in players:
            each.wait(900)
            each.press("ok")


def test_just_dice_needs_no_party_and_stays_until_back():
    player = Player()
    player.choose("Just dice", "1d20")
    assert rolled(player) == ("1d20", None)
    player.press("ok")
    player.choose("Any dice")
    player.turn(2)
    player.press("roll")
    assert rolled(player) == ("3d20", None)
    player.press("ok")
    player.expect("▶3d20", "1d20")
    player.reboot()
    player.expect("Last time")
    player.press("ok")
    player.expect("▶3d20")
    player.press("back")
    player.expect("ready-made")
    assert not player.table.cast()


def test_just_dice_gives_way_to_a_party():
    player = Player()
    player.choose("Just dice")
    player.arrange("add", {"name": "Wren"})
    player.expect("Wren", "OK:menu")


@pytest.mark.slow
def test_the_deepest_of_these_screens_fit_a_full_table_on_real_micropython(tmp_path):
    with RealPlayer(tmp_path) as player:
        crowd_on_real(player, "tears")
        player.hold("roll")
        player.choose("Save a roll", "Add a roll", "Dial new dice")
        player.press("tears", "tears")
        player.turn(12)
        player.expect("Chance")
        player.press("roll")
        spell(player, "B")
        player.press("back")
        player.choose("In private", "B")
        player.expect("hold OK:show")
        player.hold()
        player.expect("shown", "Ada")


def test_just_dice_saves_a_roll_that_outlasts_the_power_and_can_be_removed():
    player = Player()
    player.choose("Just dice")
    player.arrange("roll", "4d6kh3")
    player.wait(1500)
    player.press("ok")
    player.choose("Save a roll", "Add a roll", "4d6kh3")
    spell(player, "B")
    player.press("back")
    player.choose("1d20")
    player.reboot()
    player.press("ok")
    player.choose("B")
    assert rolled(player) == ("4d6kh3 # B", None)
    player.press("ok")
    player.choose("Save a roll", "B", "Remove")
    player.reboot()
    assert player.node.shelf.settings["rolls"] == []
