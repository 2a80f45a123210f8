"""Whether a goal is to Wound, who can take a Wound, and what one adds."""

import pytest

from tablecore import offstage
from tablecore.checks import Refused
from tablecore.story import tell
from tests.rig.dice_tables import ADA, BO, THUG, ZOE, ready_made
from tests.rig.network.chain_play import seated
from tests.rig.player import chain


def wounding(player):
    return [side[3] for side in player.table.state["action"]]


@pytest.mark.parametrize(("answer", "wounds"), [("To Wound", 1), ("Something else", 0)])
@pytest.mark.parametrize("start", ["press", "hold"])
def test_an_attack_with_no_weapon_for_it_is_asked_about(player, start, answer, wounds):
    player.challenge("Ada", "tears", "Bo", "sweat")
    player.expect("To Wound ? yes")
    getattr(player, start)("ok")
    player.expect("Ada's goal")
    player.choose(answer)
    player.bid_round(5, 0)
    player.bid_round({"tears": 3}, {"sweat": 0})
    assert player.character("Bo").wounds == wounds


def test_back_at_the_question_returns_to_the_terms_where_it_can_be_answered(player):
    player.challenge("Ada", "tears", "Bo", "blood")
    player.press("ok")
    player.choose("Something else")
    player.expect("Bo's goal")
    player.press("back")
    player.expect("To Wound no ?")
    assert player.table.stage() is None
    player.turn(4)
    player.press("ok")
    player.hold()
    assert wounding(player) == [0, 1]


def test_the_host_is_asked_about_a_players_challenge():
    host, ada, _ = seated(chain(3))
    ada.challenge("Ada", "tears", "Bo", "sweat")
    ada.expect("To Wound ? yes", "The Host confirms")
    host.expect("Start bidding")
    host.press("ok")
    host.choose("To Wound")
    assert wounding(host) == [1, 1]


def test_an_automatic_opponent_in_a_fight_means_to_wound(player):
    player.arrange("add", {"name": "Rat", "kind": "mook", "temperament": "steady"})
    player.challenge("Ada", "blood", "Rat", "ok")
    player.press("ok")
    assert wounding(player) == [1, 1]


def test_in_loose_play_the_actor_is_asked(player):
    player.menu("Settings", "Loose play")
    player.press("back", "tears")
    player.turn(-1)
    player.expect("To Wound ?")
    player.choose("Go straight to the goal", "I won")
    player.expect("Ada's goal")
    player.press("back")
    player.choose("I won", "To Wound")
    player.expect("Ada acts")


def test_someone_who_is_out_is_not_offered_for_a_wound(player):
    player.arrange("wound", THUG)
    player.wait(600)
    player.press("ok", "blood")
    player.turn(2)
    player.press("roll")
    player.expect("Who is wounded?", "Captain Voss", "City Watch", "Bo", "Zoë", "Ada")
    assert "Thug" not in player.screen() and "1/" not in player.screen()


@pytest.mark.parametrize("command", [("wound", THUG), ("unopposed", ADA, 0, 5, THUG)])
def test_a_wound_for_someone_who_is_out_is_refused(command):
    play = ready_made("tears")
    play.do("wound", THUG)
    with pytest.raises(Refused, match="Dock Thug is out of the fight"):
        play.do(*command)
    assert play.table.character(ADA).humours == [10, 10, 10]


def test_a_loss_past_0_is_foretold_to_its_end(player):
    player.arrange("correct", ADA, {"blood": 6})
    player.hold("blood")
    player.turn(-8)
    player.expect("6 > 0 > 8", "WOUND")
    player.press("ok")
    assert player.character("Ada").humours[0] == 8


def test_what_a_wound_adds_changes_for_everyone_is_told_and_changes_back():
    play = ready_made("tears")
    for who in (BO, ZOE):
        play.do("correct", who, {"wounds": 2, "tears": 10})
    play.do("send_off", ZOE, "away")
    for choice, tears, words in (
        ("cunning", 8, "Cunning. Bo: Tears 10 > 8. Zoë: Tears 10 > 8."),
        ("tears", 10, "Tears. Bo: Tears 8 > 10. Zoë: Tears 8 > 10."),
    ):
        play.do("house", "wound_bonus", choice)
        away = offstage.find(play.table, ZOE).character(ZOE, play.table)
        assert play.table.character(BO).humours == away.humours == [10, 10, tears]
        told = tell(play.event(play.table.count), play.table)
        assert told == ["House rule. A Wound adds one: " + words]


def test_a_house_rule_empties_nobodys_tears():
    play = ready_made("tears")
    play.do("correct", BO, {"wounds": 2, "tears": 1})
    play.do("house", "wound_bonus", "cunning")
    assert play.table.character(BO).counts() == [10, 10, 1, 2, 0, 0]
