"""Blood, Sweat & Tears by key presses."""

import os
import re

import pytest

from handheld.session import DIM_AFTER_MS
from tests.rig.evening import fight, go_home
from tests.rig.player import Player


def spell(player, word):
    for letter in word:
        player.spin_until(lambda letter=letter: player.lines()[3] == letter, most=70)
        player.press("ok")


def lit(player):
    return sum(any(led) for led in player.board.leds())


def test_a_character_is_made_named_edited_and_retired():
    player = Player()
    player.choose("Make my own")
    spell(player, "Ren")
    player.press("tears")
    spell(player, "é")
    player.press("roll")
    player.choose("Cunning")
    player.turn(2)
    player.press("ok")
    player.choose("✓ Save")
    assert player.character("René").ratings == [1, 2, 3]
    player.menu("Edit", "Kind", "Mook", "Pool")
    player.turn(-3)
    player.press("ok", "back")
    player.choose("Save them")
    assert (player.character("René").ratings, player.character("René").pool) == ([0, 0, 3], 7)
    player.menu("Retire")
    player.press("ok")
    player.expect("ready-made")


def test_a_name_that_is_taken_leads_back_to_the_sheet(player):
    player.menu("New character")
    spell(player, "Bo")
    player.press("roll", "ok")
    player.expect("Bo is already at the table")
    player.press("ok")
    player.expect("Name Bo")


def test_other_letters_are_kept_and_shown_with_a_stand_in(player):
    player.arrange("edit", 1, {"name": "Ада 🎲"})
    player.reboot()
    player.expect("□□□ □")
    player.menu("Edit", "Weapon", "Swift", "✓ Save")
    assert player.character("Ада 🎲").weapon == "swift"


def test_home_shows_pools_wounds_and_slowed_and_the_ring_stacks_chips(player):
    player.arrange("correct", 1, {"blood": 4, "wounds": 2, "tears": 12, "slowed": True})
    assert player.lines()[1] == "▶Ada ⌛†† 4 10 12"
    assert lit(player) == 4
    player.press("tears", "back")
    assert lit(player) == 12


def test_a_long_mook_keeps_its_number(player):
    player.arrange("mooks", {"name": "W" * 24, "kind": "mook"}, 12)
    player.turn(-1)
    assert player.lines()[6].startswith("▶WW") and "…12 5 5 5" in player.lines()[6]


def test_the_reveal_gives_the_sums_with_the_hosts_terms(player):
    player.menu("Set the scene", "Open")
    player.challenge("Ada", "blood", "Bo", "sweat")
    player.turn(2)
    player.press("ok")  # Bo's Approach does not suit
    player.turn(1)
    player.press("ok")  # Ada does not mean to Wound
    player.turn(5)
    player.press("ok")
    player.turn(-2)
    player.press("ok")  # Bo's goal total is hindered
    player.hold()
    player.bid_round(2, 4)
    player.expect("Ada wins initiative", "8 4", "2 +3 suits +3 Supremacy")
    player.bid_round({"blood": 4, "sweat": 1}, {"sweat": 3})
    player.expect("Ada achieves the goal", "12 4", "4×2 +1 +3 Open", "3×2 -2 Host")
    assert player.character("Bo").wounds == 0


def test_the_countdown_runs_down_the_ring_and_a_key_skips_it(player):
    player.challenge("Ada", "blood", "Bo", "sweat")
    player.press("ok")
    for bid in (1, 2):
        player.press("ok")
        player.seal(bid)
    player.press("ok")
    first = lit(player)
    player.wait(300)
    assert 12 >= first > lit(player) > 0
    player.press("tears")
    assert "wins initiative" in player.screen()


@pytest.mark.parametrize(
    ("humour", "headline"), [("blood", "WOUND"), ("sweat", "SLOWED"), ("tears", "REPUTATION")]
)
def test_a_consequence_stays_up_until_it_is_acknowledged(player, humour, headline):
    player.act_alone("Ada", humour, 13)
    player.press("back", "blood")
    player.turn(3)
    player.wait(60_000)
    assert headline in player.lines()[1]
    player.press("ok")
    player.expect("OK:menu")


def test_a_refill_that_costs_a_wound_says_so(player):
    player.arrange("house", "free_refills", False)
    player.arrange("correct", 1, {"slowed": True})
    player.press("sweat")
    player.turn(13)
    player.expect("10 > 0 > 10", "WOUND")
    player.press("ok")
    player.expect("† WOUND", "ran out of Sweat")


def test_an_unopposed_action_can_deal_a_wound(player):
    player.press("blood")
    player.turn(5)
    player.press("roll")
    player.choose("Dock Thug")
    player.expect("OUT", "Dock Thug is wounded")


def test_someone_who_is_out_acts_only_with_the_hosts_leave(player):
    player.arrange("correct", 1, {"wounds": 3})
    player.act_alone("Ada", "sweat", 4)
    player.press("back")
    assert player.character("Ada").humours[1] == 10
    player.act_alone("Ada", "sweat", 4)
    player.press("ok")
    assert player.character("Ada").humours[1] == 6


def test_those_who_just_acted_are_told_to_let_others_go(player):
    fight(player, "Ada", "Bo")
    player.press("blood")
    player.expect("Others should act first")
    player.press("back")
    player.point_at("Zoë")
    player.press("blood")
    assert "Others" not in player.screen()


def test_undo_offers_this_bid_or_the_whole_action(player):
    before = dict(player.table.state)
    fight(player, "Ada", "Bo")
    player.press("back")
    player.choose("Undo this bid")
    player.expect("Goal", "Ada is the actor")
    assert player.character("Ada").humours == [7, 10, 10]
    player.bid_round({"blood": 1}, {"sweat": 5})
    player.press("back")
    player.choose("Undo the whole action")
    assert player.table.state == before


def test_undo_goes_back_through_the_evening_and_no_further(player):
    player.act_alone("Ada", "blood", 5)
    player.menu("Table", "New evening")
    player.press("ok")
    before = dict(player.table.state)
    for step in range(230):
        player.arrange("correct", 2, {"blood": 1 + step % 9})
    player.reboot()
    for _ in range(230):
        player.arrange("undo", player.table.undoable, False)
    assert player.table.state == before
    assert player.character("Ada").humours[0] == 8
    player.press("back")
    player.expect("Nothing is left to undo")


def test_the_host_corrects_a_count_and_heals_a_wound(player):
    player.arrange("correct", 1, {"wounds": 2, "tears": 12})
    player.menu("Correct", "Wounds")
    player.turn(-1)
    player.press("ok")
    player.choose("Slowed")
    assert player.character("Ada").counts() == [10, 10, 11, 1, 1, 0]


def test_end_scene_retires_the_mooks_and_history_still_names_them(player):
    player.act_alone("Dock Thug", "blood", 3)
    player.menu("End scene")
    player.press("ok")
    assert [c.name for c in player.table.characters() if c.kind == "mook"] == []
    player.menu("History")
    player.turn(1)
    player.expect("Dock Thug uses Power")


def test_help_covers_the_bid_at_hand_and_the_house_rules(player):
    player.arrange("house", "goal_tie", "actor")
    player.challenge("Ada", "blood", "Bo", "sweat")
    player.press("ok", "ok", "roll")
    player.expect("Supremacy")
    player.press("ok", "back", "ok")
    player.bid_round(1, 1)
    player.press("ok", "roll")
    text = " ".join(player.lines()[1:7])
    player.turn(1)
    assert "A tie goes to the actor" in text + " " + " ".join(player.lines()[1:7])


def test_brightness_is_kept_and_the_screen_dims_when_idle(player):
    usual = player.board.display.contrast
    player.menu("Settings", "Brightness")
    player.reboot()
    bright = player.board.display.contrast
    player.wait(DIM_AFTER_MS + 100)
    assert player.board.display.contrast < usual < bright
    player.turn(1)
    assert player.board.display.contrast == bright


def test_a_free_bid_is_ranked_with_ties_shown(player):
    player.menu("Free bid")
    player.turn(1)
    player.press("ok")
    for bid in (40, 99, 40):
        player.press("ok")
        player.seal(bid)
    player.press("ok")
    player.expect("Player 2 wins", "1. P2 99", "2= P1 40", "2= P3 40")


def test_loose_play_keeps_one_players_counts(player):
    player.menu("Settings", "Loose play")
    player.press("back", "blood")
    player.turn(-1)
    player.choose("Rival's Approach", "Start bidding")
    player.seal(2)
    player.expect("Sealed")
    assert player.character("Ada").humours == [10, 10, 10]
    player.press("ok")
    player.expect("2 +3 suits +3 Supremacy")
    assert player.lines()[1] == "8"
    player.press("ok")
    player.choose("I lost")
    player.seal({"blood": 3})
    player.press("ok", "ok")
    player.choose("I lost, and take a Wound")
    go_home(player)
    assert player.character("Ada").counts() == [5, 10, 11, 1, 0, 0]


def test_another_table_is_kept_and_can_be_played_again(player):
    first = player.node.shelf.journal.id
    player.menu("Table", "Start a new table")
    player.press("ok")
    player.reboot()
    player.choose("Menu", "Table", "Other tables", "Ada, Bo, Zoë", "Play this table")
    player.reboot()
    assert (player.node.shelf.journal.id, len(player.table.cast())) == (first, 6)


def test_a_consequence_outlasts_a_power_cut(player):
    player.act_alone("Ada", "sweat", 12)
    player.reboot()
    player.expect("Last time", "SLOWED")


def test_declining_an_undo_returns_to_the_reveal_and_its_consequences(player):
    player.challenge("Ada", "blood", "Bo", "sweat")
    player.press("ok")
    player.bid_round(10, 1)
    player.press("back", "back")
    player.expect("Ada wins initiative")
    player.press("ok")
    player.expect("† WOUND")


def test_a_preview_follows_the_table(player):
    player.press("blood")
    player.turn(8)
    player.arrange("correct", 1, {"blood": 3})
    player.expect("3 > 0 > 9", "WOUND")


def test_a_house_rule_turned_on_and_off_loses_no_count(player):
    player.arrange("wound", 1)
    for choice in ("cunning", "tears"):
        player.arrange("house", "wound_bonus", choice)
    assert player.character("Ada").humours == [10, 10, 11]


def loose_defence_with_all_tears(player, loser_pays=False):
    if not loser_pays:
        player.arrange("house", "loser_pays", False)
    player.menu("Settings", "Loose play")
    player.press("back", "tears")
    player.turn(-1)
    player.choose("Go straight to the goal", "I lost")
    player.seal({"tears": 10})
    player.press("ok", "ok")


def test_in_loose_play_a_refunded_bid_sounds_no_consequence(player):
    loose_defence_with_all_tears(player)
    player.choose("I lost, and take a Wound")
    assert player.character("Ada").wounds == 1
    player.expect("WOUND")
    player.press("ok")
    player.expect("OK:menu")
    assert player.character("Ada").counts() == [10, 10, 11, 1, 0, 0]


def test_in_loose_play_a_refund_takes_back_nothing_but_the_bid(player):
    loose_defence_with_all_tears(player)
    player.arrange("correct", 2, {"blood": 4})
    player.arrange("note", None, "a slip")
    player.choose("I lost, and take a Wound")
    assert player.character("Bo").humours == [4, 10, 10]
    assert player.character("Ada").counts() == [10, 10, 11, 1, 0, 0]
    assert [event.kind for event in player.events()[-2:]] == ["note", "concede"]


def test_in_loose_play_a_refund_overwrites_no_later_count(player):
    loose_defence_with_all_tears(player)
    player.arrange("correct", 1, {"blood": 4})
    player.choose("I lost")
    player.expect("Not done")
    assert player.character("Ada").humours[0] == 4


def test_in_loose_play_a_wound_sounds_though_the_refund_has_healed_one(player):
    player.arrange("house", "loser_pays", False)
    player.menu("Settings", "Loose play")
    player.press("back", "blood")
    player.turn(-1)
    player.choose("Go straight to the goal", "I lost")
    player.seal({"blood": 10})
    player.press("ok", "ok")
    player.choose("I lost, and take a Wound")
    player.expect("WOUND", "Wound 1")


def test_a_question_about_one_table_is_not_asked_of_the_next(player):
    loose_defence_with_all_tears(player, loser_pays=True)
    player.expect("REPUTATION")
    player.node.begin(dict(player.table.state), [])
    player.press("ok")
    player.expect("OK:menu")


def test_the_rival_screen_keeps_a_mooks_number_a_high_rating_and_its_hint(player):
    player.arrange("house", "wound_bonus", "cunning")
    sheet = {"name": "Harbour Guardsman 2", "ratings": [0, 0, 9], "temperament": "steady"}
    player.arrange("edit", 4, sheet)
    player.arrange("correct", 4, {"wounds": 2})
    player.point_at("Harbour")
    player.press("tears")
    player.turn(-1)
    assert re.fullmatch(r"Harbour.*…2 +⚙ Cunning 11", player.lines()[0])
    assert "picks" not in player.lines()[7]
    player.arrange("edit", 5, {"temperament": "steady"})
    assert "picks" not in player.lines()[7]
    player.spin_until(lambda: player.lines()[2] == "Dock Thug", way=-1)
    assert "OK:auto" in player.lines()[7]


def test_in_loose_play_a_winner_pays_the_consequence(player):
    loose_defence_with_all_tears(player)
    player.choose("I won")
    player.expect("REPUTATION")
    assert player.character("Ada").counts() == [10, 10, 10, 0, 0, 1]


@pytest.mark.parametrize(("urandom", "sealed"), [(os.urandom, [1]), (bytes, [])])
def test_an_automatic_bid_is_left_to_the_host_if_the_random_source_is_stuck(urandom, sealed):
    player = Player(urandom=urandom).start()
    player.arrange("edit", 4, {"temperament": "steady"})
    player.arrange("declare", [[1, 0, 0, 0, 0, 0], [4, 1, 0, 0, 0, 0]])
    assert (player.table.seats(), player.node.round()[1]) == (2, sealed)
