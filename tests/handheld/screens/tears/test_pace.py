"""Inputs, counted. One spin of the knob is one input."""

import pytest

from tests.rig.evening import go_home
from tests.rig.network.chain_play import act, seated
from tests.rig.player import chain


def counting_presses(player):
    presses, press = [], player.press
    player.press = lambda *keys: (presses.extend(keys), press(*keys))
    return presses


def test_an_opposed_action_takes_14_presses_and_6_spins(player):
    presses = counting_presses(player)
    player.challenge("Bo", "sweat", "Zoë", "tears")
    player.press("ok")
    player.bid_round(3, 1)
    player.bid_round({"sweat": 3}, {"tears": 1})
    player.expect("Bo deals a WOUND")
    player.press("ok")
    player.expect("OK:menu")
    assert (len(presses), player.inputs) == (14, 20)
    assert player.character("Zoë").wounds == 1


def test_an_unopposed_action_takes_3_with_a_preview(player):
    player.press("blood")
    player.turn(6)
    player.expect("10 > 8")
    player.press("ok")
    assert player.inputs == 3
    assert player.character("Ada").humours == [8, 10, 10]


def test_a_recovery_takes_3_with_a_preview(player):
    player.arrange("correct", 2, {"sweat": 2})
    player.point_at("Bo")
    player.press("sweat")
    player.expect("2 > 5", "2 > 10")
    player.press("ok")
    assert (player.inputs, player.character("Bo").humours[1]) == (3, 5)
    player.press("sweat")
    player.hold()
    assert player.character("Bo").humours[1] == 10


def test_numbered_mooks_take_5_inputs_and_one_undo(player):
    before = dict(player.table.state)
    player.menu("Add mooks")
    player.press("tears")
    player.turn(1)
    player.press("ok")
    assert player.inputs == 5
    assert [c.name for c in player.table.characters()[6:]] == [f"Sneak {n}" for n in (1, 2, 3, 4)]
    player.press("back", "ok")
    assert player.table.state == before


def test_a_party_recovery_takes_5_inputs_and_one_undo(player):
    for who in (1, 2, 4):
        player.arrange("correct", who, {"blood": 1, "sweat": 1, "slowed": True})
    before = dict(player.table.state)
    player.menu("Party recovery", "Full: all three")
    assert player.inputs == 5
    ada, bo, _, voss = player.table.characters()[:4]
    assert ada.counts() == bo.counts() == [10, 10, 10, 0, 0, 0]
    assert voss.humours == [1, 1, 12]
    player.press("back", "ok")
    assert player.table.state == before


def test_a_fight_with_three_automatic_mooks_has_no_hand_over_and_12_inputs_an_action(player):
    sheet = {"name": "Rat", "kind": "mook", "temperament": "steady", "wound_limit": 2}
    player.arrange("mooks", sheet, 3)
    player.arrange("edit", 3, {"weapon": "heavy"})
    for who, rival in (("Ada", "Rat 1"), ("Rat 2", "Bo"), ("Zoë", "Rat 3")):
        player.inputs = 0
        player.challenge(who, "blood", rival, "sweat" if who.startswith("Rat") else "ok")
        player.press("ok")
        player.expect("?")
        player.seal(1)
        player.await_totals()
        player.turn(1)
        assert "Pass to" not in player.screen()
        player.seal({})
        player.await_totals()
        go_home(player)
        assert player.inputs <= 12
        assert player.events()[-1].facts()["automatic"] == [int(rival.startswith("Rat"))]


@pytest.mark.parametrize(("clicks", "held", "lost"), [(-2, 3, 0), (4, 9, 0), (-6, 9, 1)])
def test_losing_or_gaining_a_humour_takes_3(player, clicks, held, lost):
    player.arrange("correct", 1, {"tears": 5})
    player.hold("tears")
    player.turn(clicks)
    player.expect(f"5 > 0 > {held}" if lost else f"5 > {held}", "REPUTE" * lost)
    player.press("ok")
    ada = player.character("Ada")
    assert (player.inputs, ada.humours[2], ada.reputation_lost) == (3, held, lost)
    player.expect("REPUTATION" if lost else "OK:menu")


def test_four_scoundrels_climb_one_wall_in_4_inputs_and_one_undo(player):
    player.arrange("add", {"name": "Kit", "ratings": [1, 2, 3]})
    before = dict(player.table.state)
    player.press("sweat")
    player.turn(6)
    player.expect("S:others too")
    player.press("sweat")
    player.expect("Pay, for 4 of them", "✓ Bo 10 > 8")
    player.press("ok")
    assert player.inputs == 4
    assert [each.humours[1] for each in player.table.characters()] == [7, 8, 6, 12, 6, 20, 7]
    player.press("back", "ok")
    assert player.table.state == before


def test_an_opposed_action_that_is_no_fight_takes_20_and_wounds_nobody(player):
    player.menu("Set the scene", "No fight")
    player.inputs = 0
    player.challenge("Bo", "sweat", "Zoë", "tears")
    player.expect("To Wound no no")
    player.press("ok")
    player.bid_round(3, 1)
    player.bid_round({"sweat": 3}, {"tears": 1})
    player.expect("Bo achieves the goal")
    player.press("ok")
    player.expect("No fight", "OK:menu")
    assert (player.inputs, player.character("Zoë").wounds) == (20, 0)


def test_one_round_passed_around_takes_13(player):
    player.arrange("house", "initiative_bid", False)
    player.challenge("Bo", "sweat", "Zoë", "tears")
    player.press("ok")
    player.expect("Goal", "Bo is the actor")
    player.bid_round({"sweat": 3}, {"tears": 1})
    player.expect("Bo deals a WOUND")
    player.press("ok")
    player.expect("OK:menu")
    assert player.inputs == 13


def test_one_round_on_a_chain_takes_at_most_9():
    players = host, ada, bo = seated(chain(3))
    host.arrange("house", "initiative_bid", False)
    host.wait(500)
    ada.challenge("Ada", "blood", "Bo", "sweat")
    host.expect("Start bidding")
    host.press("ok")
    ada.seal({"blood": 3})
    bo.seal({"sweat": 1})
    ada.expect("deals a WOUND")
    ada.wait(300)
    ada.press("ok")
    ada.expect("OK:menu")
    assert sum(each.inputs for each in players) <= 9


def test_an_opposed_action_on_a_chain_takes_8_presses_and_5_spins():
    players = host, ada, bo = seated(chain(3))
    presses = [counting_presses(each) for each in players]
    act(host, ada, bo)
    ada.press("ok")
    assert (sum(map(len, presses)), sum(each.inputs for each in players)) == (8, 13)


def test_the_first_counter_takes_3_presses_and_a_click_for_each_point(player):
    player.arrange("counter", None, "Health", 8)
    player.press("ok", "ok")
    player.turn(-2)
    player.press("ok")
    player.expect("▶Ada 6 10 10 10")
