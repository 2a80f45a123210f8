"""A save changes only what the person changed, and a screen acts on what it shows."""

import pytest

from tests.rig.dice_tables import ADA, BO, THUG, VOSS, WATCH, ZOE, latest, player_of
from tests.rig.player import chain


def test_a_save_leaves_alone_what_was_changed_elsewhere(player):
    player.menu("Edit", "Weapon", "Swift")
    player.arrange("edit", ADA, {"name": "Adaline", "armour": "tricky"})
    player.point_at("✓ Save")
    player.expect("Name Adaline")
    player.press("ok")
    ada = player.table.character(ADA)
    assert (ada.name, ada.weapon, ada.armour) == ("Adaline", "swift", "tricky")


def test_a_save_merges_traits_and_values_one_by_one():
    player = player_of("steel")
    player.menu("Edit", "Brawn", "Superb")
    player.arrange("edit", ADA, {"traits": [["Brawn", 2], ["Climbing", -1], ["Lore", 0]]})
    player.choose("✓ Save")
    traits = player.table.character(ADA).sheet()["traits"]
    assert traits == [["Brawn", 3], ["Climbing", -1], ["Lore", 0]]
    player.arrange("game", "bits")
    player.menu("Edit", "Body")
    player.turn(1)
    player.press("ok")
    player.arrange("edit", ADA, {"values": [3, 1, 2]})
    player.choose("✓ Save")
    assert player.table.character(ADA).sheet()["values"] == [4, 1, 2]


@pytest.mark.parametrize(
    ("game", "there_and_back"),
    [
        ("steel", ("In the party", "yes", "In the party", "no")),
        ("bits", ("In the party", "yes", "In the party", "no")),
        ("tears", ("Kind", "Mook", "Kind", "Scoundrel", "Kind", "Unit")),
    ],
)
def test_another_kind_and_back_changes_nothing(game, there_and_back):
    player = player_of(game)
    before = dict(player.table.state)
    player.point_at("City Watch")
    player.menu("Edit", *there_and_back, "✓ Save")
    player.expect("OK:menu")
    assert player.table.state == before


def test_another_kind_keeps_the_pool_that_it_allows(player):
    player.point_at("City Watch")
    player.menu("Edit", "Kind", "Elite", "✓ Save")
    watch = player.table.character(WATCH)
    assert (watch.kind, watch.humours, watch.wound_limit) == ("elite", [20, 20, 20], 4)


def test_a_change_of_side_changes_nothing_that_the_game_hides():
    player = player_of("steel")
    player.point_at("City Watch")
    was = player.table.character(WATCH).sheet()
    player.menu("Edit", "In the party", "yes", "✓ Save")
    assert player.table.character(WATCH).sheet() == was | {"party": True}


def test_a_player_who_becomes_an_elite_can_stay_in_the_party(player):
    player.menu("Edit", "Kind", "Elite")
    player.point_at("In the party")
    player.expect("In the party no")
    player.choose("In the party", "yes", "✓ Save")
    ada = player.table.character(ADA)
    assert (ada.kind, ada.is_party()) == ("elite", True)


def test_a_new_character_has_what_is_usual_for_its_kind(player):
    player.menu("New character")
    player.press("ok", "roll")
    player.choose("Kind", "Mook", "✓ Save")
    assert (player.character("A").pool, player.character("A").wound_limit) == (5, 1)


def test_a_sheet_shows_what_wounds_leave_of_a_rating(player):
    player.arrange("correct", ADA, {"wounds": 1})
    player.menu("Edit")
    player.expect("Power 3 (now 2)", "Technique 2 (now 1)")
    assert player.lines()[6] == "Cunning 1"


def test_a_check_shows_the_rung_that_it_rolls_at():
    player = player_of("steel")
    player.press("blood", "ok")
    player.expect("Great")
    player.arrange("edit", ADA, {"traits": [["Climbing", 1], ["Brawn", 0]]})
    assert player.lines()[:2] == ["Ada: Brawn  Fair", "Normal: needs Fair"]
    player.press("roll")
    assert (latest(player)["trait"], latest(player)["rung"]) == ("Brawn", 0)


def test_an_opposed_check_follows_the_rivals_trait():
    player = player_of("steel")
    player.press("sweat", "ok")
    player.choose("Zoë Lore")
    player.arrange("edit", ZOE, {"traits": [["Brawn", -2], ["Lore", 1]]})
    player.expect("vs Lore: Good")
    player.arrange("edit", ZOE, {"traits": []})
    player.expect("A sheet has changed")


def test_the_partys_best_is_whoever_is_best_by_then():
    player = player_of("steel")
    player.press("blood", "sweat")
    player.arrange("edit", BO, {"traits": [["Brawn", 4]]})
    player.expect("Bo: Brawn", "Legendary")


def test_a_test_shows_the_value_that_it_rolls_with():
    player = player_of("bits")
    player.press("blood")
    player.arrange("edit", ADA, {"values": [0, 1, 0]})
    player.expect("Body +0", "10/36")


def test_the_list_of_ranges_follows_the_table():
    player = player_of("steel")
    player.press("tears")
    player.point_at("Zoë")
    player.arrange("set_range", ADA, [ZOE], "far")
    player.arrange("retire", BO)
    assert player.lines()[1] == "▶Zoë Far"


def test_the_list_of_seats_follows_the_table():
    player = player_of("bits")
    player.menu("Seats")
    player.arrange("seat", BO, -1)
    player.expect("Bo Away")


def test_a_correction_starts_from_the_count_as_it_is(player):
    player.menu("Correct")
    player.arrange("correct", ADA, {"blood": 4, "slowed": True})
    player.expect("Blood 4", "Slowed yes")
    player.press("ok")
    player.turn(1)
    player.press("ok")
    assert player.table.character(ADA).counts() == [5, 10, 10, 0, 1, 0]


def test_a_press_for_a_row_that_has_gone_takes_no_other(player):
    player.press("blood")
    player.turn(1)
    player.press("roll")
    player.point_at("Dock Thug")
    player.arrange("retire", THUG)
    player.press("ok")
    player.expect("Who is wounded?")
    assert player.events()[-1].kind == "retire"


def test_the_rival_in_view_stays_when_another_leaves(player):
    player.press("blood")
    player.turn(-2)
    player.arrange("retire", VOSS)
    assert player.lines()[2] == "Dock Thug"
    player.turn(1)
    player.expect("Recover Blood")


def test_the_menu_names_a_character_as_they_are(player):
    player.press("ok")
    player.arrange("edit", ADA, {"name": "Adaline"})
    player.expect("Correct Adaline")


def test_end_scene_asks_again_if_more_mooks_have_come(player):
    player.menu("End scene")
    player.arrange("mooks", {"name": "Rat", "kind": "mook"}, 2)
    player.press("ok")
    player.expect("Dock Thug, Rat", "Rat 2")


@pytest.mark.parametrize("gap_ms", [0, 100, 250, 500])
def test_of_two_who_pay_at_once_neither_gets_a_wound_that_was_not_shown(gap_ms):
    keeper, follower = players = chain(2)
    keeper.arrange("correct", ADA, {"blood": 8})
    keeper.wait(500)
    for player in players:
        player.press("blood")
        player.turn(9)
    keeper.board.set_key("ok", True)
    keeper.board.set_key("ok", False, 60)
    keeper.wait(gap_ms)
    follower.press("ok")
    follower.wait(1000)
    assert keeper.character("Ada").counts() == [3, 10, 10, 0, 0, 0]


def test_the_keeper_refuses_a_cost_whose_preview_is_out_of_date(player):
    player.press("blood")
    player.turn(7)
    player.press("roll")
    player.arrange("correct", ADA, {"blood": 1})
    player.press("ok")
    player.expect("Not done", "counts have just")
    assert player.character("Ada").counts() == [1, 10, 10, 0, 0, 0]


@pytest.mark.parametrize(
    ("game", "picker", "elsewhere", "choice", "key", "value"),
    [
        ("tears", ["Set the scene"], ["scene", "open"], "None", "scene", None),
        ("tears", ["Table", "Change the game"], ["game", "bits"], "Blood", "game", "tears"),
        ("bits", ["Seats", "Bo"], ["seat", BO, -1], "Seat 2", "seat@2", 2),
    ],
)
def test_a_picker_can_put_back_what_was_changed_while_it_was_open(
    game, picker, elsewhere, choice, key, value
):
    player = player_of(game)
    player.menu(*picker)
    player.arrange(*elsewhere)
    player.choose(choice)
    assert player.table.state.get(key) == value


def test_a_correction_can_put_back_what_was_changed_while_it_was_dialled(player):
    player.menu("Correct", "Blood")
    player.arrange("correct", ADA, {"blood": 4})
    player.press("ok")
    assert player.character("Ada").humours[0] == 10


def test_the_house_rules_follow_the_table(player):
    player.menu("Table", "House rules")
    player.arrange("house", "wound_bonus", "cunning")
    player.expect("A Wound adds Cunning")


@pytest.mark.parametrize("game", ["tears", "steel", "bits"])
def test_a_games_screen_ends_with_the_game(game):
    player = player_of(game)
    player.press("blood")
    player.turn(2)
    player.arrange("game", "tears" if game == "bits" else "bits")
    player.expect("OK:menu")


def test_terms_end_with_the_game(player):
    player.challenge("Ada", "blood", "Bo", "sweat")
    player.arrange("game", "bits")
    player.expect("BITS", "OK:menu")
