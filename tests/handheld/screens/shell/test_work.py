"""No work is dropped unasked, whatever the table does meanwhile."""

import pytest

from tabledial import client
from tabledial.virtual import unit as units
from tests.rig.dice_tables import BO, VOSS, crowd_on_real
from tests.rig.network.chain_play import hand_over, seated
from tests.rig.player import chain
from tests.rig.real import RealPlayer


def test_back_on_a_new_sheet_asks_first(player):
    player.menu("New character")
    player.press("ok", "roll", "back")
    player.choose("Save them")
    assert player.table.characters()[-1].name == "A"


def test_spelling_outlasts_a_pulled_cable():
    keeper, follower = chain(2)
    follower.menu("New character")
    follower.press("ok", "ok")
    units.unlink(keeper.unit)
    follower.expect("Link lost")
    units.link(keeper.unit, follower.unit)
    follower.expect("Aa_")
    follower.wait(300)
    follower.press("roll", "ok")
    assert keeper.table.characters()[-1].name == "Aa"


@pytest.mark.parametrize("proposed", [False, True])
def test_terms_outlast_a_pulled_cable(proposed):
    keeper, host = chain(2)
    hand_over(keeper, host)
    (keeper if proposed else host).challenge("Ada", "blood", "Bo", "sweat")
    host.turn(5)
    host.press("ok")
    host.turn(3)
    host.press("ok")
    units.unlink(keeper.unit)
    host.expect("Link lost")
    units.link(keeper.unit, host.unit)
    host.expect("Terms", "+3 +0")
    host.wait(300)
    host.hold()
    assert keeper.table.state["action"][0][4] == 3


def test_a_sheet_outlasts_a_round_in_which_its_handheld_bids():
    host, ada, bo = seated(chain(3))
    bo.menu("Edit", "Weapon", "Tricky")
    ada.challenge("Ada", "blood", "Bo", "sweat")
    host.press("ok")
    for player in (ada, bo):
        player.seal(1)
    bo.await_totals()
    host.arrange("abandon")
    bo.expect("Sheet", "Weapon Tricky")
    bo.wait(1000)
    bo.choose("✓ Save")
    assert (host.character("Bo").weapon, host.character("Bo").humours[1]) == ("tricky", 9)


def test_entered_dice_outlast_a_round(player):
    player.menu("Dice…", "Enter my own 2d6")
    player.press("ok")
    player.turn(2)
    player.arrange("free_bid", 2)
    player.expect("Pass to")
    player.arrange("abandon")
    player.expect("2/2", "shows 5")


def test_work_ends_with_its_table(player):
    player.menu("Edit", "Weapon", "Tricky")
    player.node.begin(dict(player.table.state), [])
    player.expect("OK:menu")


@pytest.mark.slow
def test_a_whole_action_fits_beside_a_sheet_under_the_heap_cap(tmp_path):
    with RealPlayer(tmp_path) as player:
        crowd_on_real(player, "steel")
        player.menu("Edit", "Brawn", "Rename")
        player.press("ok")
        with player.running(), client.connect(player.device) as desktop:
            desktop.command(["declare", [[BO, 1, 1, 1, 0, 0], [VOSS, 0, 1, 0, 0, 0]]])
        player.wait(300)
        player.bid_round(4, 1)
        player.bid_round({"sweat": 3}, {"blood": 1})
        player.press("ok")
        player.expect("Brawna_")
        player.press("roll")
        player.choose("✓ Save")
        assert "Brawna" in player.state()["@1"][9]


def test_an_edited_template_is_kept(player):
    player.menu("Add mooks")
    player.press("roll")
    player.choose("Pool")
    player.turn(2)
    player.press("ok")
    player.choose("✓ Save")
    player.press("sweat", "blood")
    player.expect("Pools of 7")
    player.press("back")
    player.menu("Add mooks")
    player.press("blood", "ok")
    assert player.character("Thug 1").pool == 7


def test_a_template_that_was_taken_from_a_mook_is_kept_apart(player):
    player.point_at("Dock Thug")
    player.menu("Add mooks")
    player.press("roll")
    player.choose("Pool")
    player.turn(2)
    player.press("ok")
    player.choose("✓ Save")
    player.press("back")
    player.menu("Add mooks")
    player.expect("Dock Thug", "Pools of 8")
    player.press("blood")
    player.expect("How many Thug", "Pools of 5")
