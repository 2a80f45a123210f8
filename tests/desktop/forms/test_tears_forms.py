"""Blood, Sweat & Tears, from phones and the Host's page."""

import pytest

from tests.rig.desktop.campaign import ADA, BO, VOSS, ZOE

THUG = 5


def humours(evening, who):
    return evening.table.character(who).humours


def begin(ada, bo, host):
    ada.tap("Challenge", "Bo")
    bo.tap("Technique 3")
    host.tap("Start bidding")


def test_the_rival_answers_with_their_own_approach_and_both_goals_are_told(evening, ada, bo, host):
    ada.tap("Challenge").fill(**{"Goal, if you like": "Take the key"}).tap("Bo")
    assert "For Bo" in ada.words()
    assert "With Power, to Wound. | Take the key" in bo.words()
    assert evening.table.stage() is None
    bo.fill(**{"Goal, if you like": "Keep it"}).tap("Cunning 2")
    assert "For the Host" in ada.words() and "For the Host" in bo.words()
    host.tap("Bo/Suits the goal").fill(**{"Ada/To goal": "+2"}).tap("Start bidding")
    assert evening.table.state["action"] == [[ADA, 0, 1, 1, 0, 2], [BO, 2, 0, 0, 0, 0]]
    ada.tap("Blood/4", "Seal")
    bo.tap("Seal")
    evening.count_down()
    assert "Ada wins initiative, 7 to 2." in bo.words()
    assert evening.room.present.latest["result"]["hands"][0]["sum"] == "4 +3 suits"
    ada.tap("Blood/2", "Tears/1", "Seal")
    bo.tap("Tears/3", "Seal")
    assert evening.room.present.latest["party"][0]["chips"][0]["held"] == 6, "not yet shown"
    evening.count_down()
    shown = evening.room.present.latest
    assert shown["result"]["headline"] == "Ada achieves the goal, 10 to 6."
    assert shown["result"]["consequences"] == ["Bo now has 1 Wound."]
    assert shown["goals"]["now"] == "Ada: Take the key / Bo: Keep it"
    assert (humours(evening, ADA), humours(evening, BO)) == ([4, 10, 9], [10, 10, 8])


def test_a_bid_shows_what_it_would_empty_and_is_covered_once_sealed(evening, ada, bo, host):
    evening.arrange("correct", ADA, {"blood": 4, "wounds": 2})
    begin(ada, bo, host)
    assert "Empties" not in ada.tap("Blood/3").words()
    assert "Empties Blood: a Wound. That is out of the fight." in ada.tap("Blood/4").words()
    ada.tap("Seal")
    assert ada.words() == "Bidding for initiative | Sealed | Take it back"
    ada.tap("Take it back", "Blood/1", "Seal")
    bo.tap("Seal")
    assert ada.offers() == []
    assert evening.latest()["bids"] == [[1, 0, 0], [0, 0, 0]]


def test_whoever_is_slowed_is_offered_no_more_than_their_rating(evening, ada, bo, host):
    evening.arrange("correct", ADA, {"slowed": True})
    begin(ada, bo, host)
    assert "Blood | 0 | 1 | 2 | 3 | Seal" in ada.words()


def test_the_host_answers_for_a_foe_in_the_terms_and_bids_for_them(evening, ada, host):
    ada.tap("Challenge", "Captain Voss")
    host.tap("Cunning 1", "Start bidding")
    assert [side[:2] for side in evening.table.state["action"]] == [[ADA, 0], [VOSS, 2]]
    assert host.words().startswith("Captain Voss: Bidding for initiative")
    assert host.offers().count("Seal") == 1


def test_an_automatic_mook_chooses_and_bids_by_itself(evening, ada, host):
    evening.arrange("edit", THUG, {"temperament": "steady"})
    host.card("Dock Thug").tap("Challenge", "Ada")
    assert "to Wound" in ada.words()
    ada.tap("Power 3")
    host.tap("Start bidding")
    assert not {"Seal", "Take it back"} & set(host.offers())
    ada.tap("Seal")
    assert evening.latest()["automatic"] == [0]


def test_two_automatic_sides_are_revealed_by_the_host(evening, host):
    for who in (VOSS, THUG):
        evening.arrange("edit", who, {"temperament": "steady"})
    host.card("Dock Thug").tap("Challenge", "Captain Voss", "Start bidding", "Reveal")
    assert evening.latest()["automatic"] == [0, 1]


def test_a_challenge_can_be_called_off_replaced_or_answered_by_the_host(evening, ada, bo, host):
    ada.tap("Challenge", "Bo", "Call it off for Bo")
    assert "challenges" not in bo.words()
    ada.tap("Challenge", "Bo", "Challenge", "Zoë")
    assert "challenges" not in bo.words()
    ada.tap("Challenge", "Bo")
    host.tap("Answer for them Bo")
    assert "challenges you" not in bo.words()
    host.tap("Power 1", "Call it off")
    assert (ada.offers()[0], evening.kinds(2)) == ("Challenge", [])


def test_a_challenge_waits_out_another_round_and_ends_with_its_character(evening, ada, bo, host):
    ada.tap("Challenge", "Bo")
    evening.arrange("declare", [[ZOE, 0, 0, 0, 0, 0], [VOSS, 0, 0, 0, 0, 0]])
    assert bo.offers() == []
    evening.arrange("abandon")
    assert "Ada challenges you" in bo.words()
    evening.arrange("send_off", ADA, "away")
    assert "challenges" not in bo.words() + host.words()


def test_a_handhelds_proposal_is_settled_on_the_page(evening, host):
    evening.arrange("propose", [[ADA, 0, 1, 1, 0, 0], [BO, 1, 1, 0, 0, 0]])
    host.tap("Bo/To Wound", "Start bidding")
    assert [side[3] for side in evening.table.state["action"]] == [1, 1]


def test_a_cancelled_round_says_that_the_bids_were_dropped(evening, ada, bo, host):
    begin(ada, bo, host)
    assert "dropped" not in ada.words()
    ada.tap("Blood/5", "Seal")
    host.tap("Cancel the round", "Bid again")
    assert "Any sealed bid was dropped, at no cost." in ada.words()
    assert "Bid nothing" in ada.words()
    assert humours(evening, ADA) == [10, 10, 10]


def test_acting_alone_shows_its_cost_and_is_undone_with_its_goal(evening, ada, host):
    before = dict(evening.table.state)
    ada.tap("Act alone", "Technique 2", "The Host's cost/12").fill(**{"Goal, if you like": "Climb"})
    assert "10 Sweat: 10 > 0 > 10. Ada runs out of Sweat: Slowed." in ada.words()
    ada.tap("Pay")
    assert evening.room.present.latest["goals"]["now"] == "Climb"
    assert evening.table.character(ADA).slowed
    host.tap("Undo", "Undo both")
    assert evening.table.state == before
    assert evening.room.present.latest["goals"] == {"now": "", "next": ""}


def test_a_press_is_refused_if_its_preview_is_no_longer_true(evening, ada):
    stale = ada.tap("Act alone", "The Host's cost/6").find("Pay")
    evening.arrange("correct", ADA, {"blood": 3})
    assert ada.press(*stale)["refusal"] == "The table has just changed. Look again"
    assert humours(evening, ADA) == [3, 10, 10]


def test_a_press_that_comes_twice_is_made_once(evening, ada):
    pay = ada.tap("Act alone", "The Host's cost/3").find("Pay")  # which costs her nothing
    outcomes = [ada.press(*pay, tag="pgabcdef.abcdef.7")["outcome"] for _ in range(2)]
    assert (outcomes, evening.kinds(2)) == (["done", "repeat"], ["unopposed"])


def test_losing_gaining_recovering_and_a_counter(evening, ada):
    evening.arrange("counter", None, "Luck", 5)
    ada.tap("Lose or gain", "Tears 10", "Lose/−7", "Lose")
    ada.tap("Lose or gain", "Tears 3", "Gain/+2", "Gain", "Recover")
    assert ada.offers() == [
        f"{n} {size}" for size in ("a little", "in full") for n in ("Tears", "All three")
    ]
    ada.tap("Tears a little", "Luck", "−4", "Luck", "+1")
    assert humours(evening, ADA) == [10, 10, 6]
    assert "Luck | 2 of 5" in ada.words()


def test_whoever_is_out_is_offered_no_action(evening, ada):
    evening.arrange("correct", ADA, {"wounds": 3})
    assert ada.offers() == ["Recover", "Lose or gain", "Roll dice"]


def test_the_host_charges_several_as_one_event_and_rests_the_party(evening, host):
    host.tap("Charge a cost", "To/Zoë", "To/Dock Thug", "Technique", "Cost/7")
    assert "Ada pays 5 Sweat. Bo pays 4 Sweat. Dock Thug pays 7 Sweat." in host.words()
    assert "Dock Thug runs out of Sweat: Slowed." in host.words()
    host.tap("Charge")
    assert [humours(evening, who)[1] for who in (ADA, BO, ZOE)] == [5, 6, 10]
    host.tap("Rest", "All three in full")
    assert evening.kinds(2) == ["group", "recover"]
    assert evening.latest()["who"] == [ADA, BO, ZOE]


@pytest.mark.parametrize(("approach", "name"), [("Power", "Thug"), ("Cunning", "Sneak")])
def test_mooks_are_added_automatic_and_their_sheet_is_remembered(evening, host, approach, name):
    host.tap("Add mooks", approach, "How many/2", "Add")
    host.tap("Add mooks", approach, "How many/1").fill(Name="Rat", Pool=7).tap("Add")
    host.tap("Add mooks", approach, "How many/1", "Add")
    added = [(each.name, each.pool, each.temperament) for each in evening.table.characters()[6:]]
    assert added == [(f"{name} {n}", 5, "steady") for n in (1, 2)] + [
        (f"Rat {n}", 7, "steady") for n in (1, 2)
    ]
