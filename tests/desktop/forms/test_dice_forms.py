"""Plain dice, Steel's checks and BITS's tests, from phones and the Host's page."""

import pytest

from tablecore.steel import ranges
from tests.rig.desktop.campaign import ADA, BO, VOSS, ZOE


@pytest.fixture
def steel(evening):
    evening.arrange("game", "steel")
    evening.arrange("edit", ADA, {"traits": [["Brawn", 2], ["Bow", 1]]})
    evening.arrange("edit", BO, {"traits": [["Dodge", 1]]})


@pytest.fixture
def bits(evening):
    evening.arrange("game", "bits")
    evening.arrange("edit", ADA, {"values": [3, 1, 0]})


def test_dice_are_tapped_together_and_then_offered_again(evening, ada, bo):
    ada.tap("Roll dice", "d8", "d8", "Add/+2", "Roll")
    assert (evening.latest()["expression"], evening.latest()["who"]) == ("2d8+2", ADA)
    ada.tap("2d8+2")
    assert evening.kinds(2) == ["roll", "roll"]
    assert "2d8+2" not in bo.offers()


def test_ones_own_dice_get_a_row_each_and_another_when_one_explodes(evening, ada):
    ada.tap("Roll dice").fill(Dice="2d6!").tap("Use my own dice", "Die 1/6", "Die 2/2", "Die 3/4")
    ada.tap("Roll")
    assert (evening.latest()["total"], evening.latest()["entered"]) == (12, True)


def test_a_private_roll_is_read_on_the_hosts_phone_and_then_shown(evening, host, ada):
    own = evening.join(as_host=True)
    host.tap("Allow")
    own.tap("Roll dice").fill(Dice="d20 # ambush").tap("Roll in private")
    assert "ambush" in own.words() + own.heard[-1]
    assert evening.room.present.latest["result"]["headline"] == "The Host rolls in private."
    own.tap("Show everyone 1d20 # ambush")
    assert "ambush" in evening.room.present.latest["result"]["headline"]


def test_the_host_asks_everyone_for_a_roll_and_one_declines(evening, host, ada, bo):
    host.tap("Ask for").fill(Dice="d20+")
    assert "column" in host.attempt("Ask")
    host.fill(Dice="d20").tap("Ask")
    ada.tap("Roll")
    assert (evening.latest()["expression"], evening.latest()["who"]) == ("1d20", ADA)
    assert ("For Ada" in host.words(), "For Bo" in host.words()) == (False, True)
    bo.tap("Decline")
    assert "Waiting" not in host.words()


@pytest.mark.usefixtures("steel")
def test_a_check_shows_its_chance_with_its_penalties(evening, ada):
    evening.arrange("set_range", ADA, [VOSS], "very_far")
    assert "38.3% to succeed" in ada.tap("Check", "Bow", "Hard").words()
    ada.tap("Captain Voss", "Melee")
    assert "Roll | Melee needs Engaged or Near." in ada.words()
    ada.tap("Ranged", "Step closer")
    assert "6.2% to succeed, -1 moved, -1 Far" in ada.words()
    ada.tap("Use my own dice", "Die 1/+", "Die 2/+", "Die 3/+", "Roll")
    facts = evening.latest()
    assert (facts["dice"], facts["success"], facts["range"]) == ([1, 1, 1, 0], True, "far")


@pytest.mark.usefixtures("steel")
def test_a_rival_with_a_phone_picks_their_own_trait(evening, ada, bo):
    ada.tap("Opposed check", "Against/Bo", "Challenge")
    assert "Ada opposes you with Brawn" in bo.words()
    assert "Ada wins 58.4%, and ties 15.5%" in bo.words()
    bo.tap("Untrained", "Roll")
    assert evening.latest()["traits"] == ["Brawn", "Untrained"]
    ada.tap("Opposed check", "Roll")
    assert evening.latest()["who"] == [ADA, VOSS]


@pytest.mark.usefixtures("steel")
def test_ranges_between_groups_are_one_event_and_a_move_changes_one(evening, ada, host):
    count = evening.table.count
    host.tap("Ranges", "And/City Watch", "Far range")
    far = {pair for pair, word in ranges.of_table(evening.table).items() if word == "far"}
    assert far == {(ours, theirs) for ours in (ADA, BO, ZOE) for theirs in (VOSS, 5)}
    assert evening.kinds(count) == ["together"]
    assert ada.tap("Move").offers() == ["Two closer", "One closer", "One away"]
    ada.tap("Two closer")
    assert ranges.of_table(evening.table)[ADA, VOSS] == "near"


@pytest.mark.usefixtures("steel")
def test_an_asked_check_falls_back_on_untrained_and_the_partys_best_rolls(evening, ada, bo, host):
    host.tap("Ask for", "Trait/Bow", "Easy", "Ask")
    assert "Bo, make an Easy check of Bow" in bo.words()
    rolled = [each.tap("Roll") and evening.latest() for each in (ada, bo)]
    assert [(each["trait"], each["asked"]) for each in rolled] == [
        ("Bow", "easy"),
        ("Untrained", "easy"),
    ]
    host.tap("Party's best", "Dodge", "Roll")
    assert (evening.latest()["who"], evening.latest()["party"]) == (BO, True)


@pytest.mark.usefixtures("bits")
def test_a_test_shows_its_chance_and_takes_a_foes_threat(evening, ada):
    evening.arrange("edit", VOSS, {"threat": 11})
    ada.tap("Body", "Captain Voss")
    assert "36.1% to succeed" in ada.words()
    ada.tap("Advantage", "Roll")
    assert [evening.latest()[each] for each in ("rating", "threat", "edge")] == [3, 11, 4]


@pytest.mark.usefixtures("bits")
def test_the_host_asks_one_player_for_a_test(evening, ada, bo, host):
    host.card("Bo").tap("Ask for", "Thought", "Threat/9", "Disadvantage", "Ask")
    assert "test" not in ada.words()
    assert "Bo, test Thought against 9, with disadvantage" in bo.words()
    bo.tap("Roll")
    assert [evening.latest()[each] for each in ("who", "value", "edge")] == [BO, 2, -4]


@pytest.mark.usefixtures("bits")
def test_in_a_trial_only_whose_turn_it_is_can_end_it(evening, ada, bo, host):
    host.tap("Start a trial", "Use my own dice", "Die 3/6", "Die 4/6", "Social")
    assert ["End the turn" in each.offers() for each in (ada, bo)] == [True, False]
    ada.tap("End the turn")
    assert ["End the turn" in each.offers() for each in (ada, bo)] == [False, True]
    host.tap("Next turn after Bo", "More", "Seats", "Away for Zoë").close()
    host.tap("End the trial", "End it")
    assert evening.kinds(evening.table.count - 4) == ["next_turn", "next_turn", "seat", "end_trial"]


def test_an_auction_is_bid_within_each_purse_and_a_tie_is_broken(evening, ada, bo, host):
    evening.arrange("counter", None, "Gold", 35)
    host.tap("More", "Free bid", "Gold", "Start bidding")
    assert "And | +0 | +1 | +2 | +3 | +4 | +5 | Seal" in ada.tap("Bid/30").words()
    ada.tap("+2", "Seal")
    bo.tap("Bid/30", "+2", "Seal")
    assert host.words().startswith("Zoë: Auction in Gold")
    host.tap("Seal")
    evening.count_down()
    host.tap("Break the tie")
    assert "Seal" not in host.offers()
    ada.tap("Raise by/3", "Seal")
    bo.tap("Seal")
    assert evening.latest()["paid"] == [35, 0]


def test_a_test_that_cannot_succeed_has_no_chance(evening, bits, ada):
    assert "0.0% to succeed" in ada.tap("Thought", "Threat/21").words()


def test_a_change_of_game_ends_what_the_last_one_asked_and_had_open(evening, steel, host, ada, bo):
    bo.tap("Check")
    host.tap("Ask for", "Ask")
    assert "make a Normal check" in ada.words()
    evening.arrange("game", "bits")
    assert "check" not in ada.words() + host.words()
    assert bo.offers() == []


def test_an_undo_that_play_has_overtaken_offers_the_latest(evening, host, ada):
    host.tap("Undo").words()
    ada.tap("Roll dice", "d8", "Roll")
    assert host.offers() == []
    assert "1d8" in host.tap("Show the latest").words()
    host.tap("Undo")
    assert evening.kinds(evening.table.count - 2) == ["roll", "undo"]


def test_enter_rolls_in_private_until_the_host_rolls_in_the_open(evening, host, ada):
    def for_enter():
        host.close()
        host.tap("Roll dice").fill(Dice="d20")
        labels = ("Roll in the open", "Roll in private")
        return [each for each in labels if host.find(each)[1]["look"] == "main"]

    assert for_enter() == ["Roll in the open"]
    host.tap("Roll in private")
    ada.tap("Roll dice", "d8", "Roll")
    assert for_enter() == ["Roll in private"]
    host.tap("Roll in the open")
    assert for_enter() == ["Roll in the open"]
