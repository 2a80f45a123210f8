"""Who sits where, and what the Host does about it."""

import shutil
from pathlib import Path

import pytest

from tablecore.checks import Refused
from tabledial.errors import Problem
from tabledial.phones.lobby import Full
from tabledial.phones.register import Register
from tests.rig.desktop.campaign import ADA, BO, VOSS, ZOE
from tests.rig.desktop.lobby import Evening

RELEASED = Path(__file__).parents[2] / "fixtures" / "phones-1.json"
ADA_AGAINST_BO = [[ADA, 0, 0, 0, 0, 0], [BO, 1, 0, 0, 0, 0]]


@pytest.fixture
def evening(tmp_path):
    return Evening(tmp_path)


def seats(evening):
    return [phone.name() for phone in evening.lobby.phones]


def asked(evening):
    return [(phone.name(), words) for phone, _, words in evening.lobby.requests()]


def restarted(evening, tmp_path):
    return Evening(tmp_path, evening.flash, seed=1)


def change_table(evening, *names):
    evening.hub.node.open(evening.hub.node.shelf.new_id())
    assert evening.hub.submit(["roster", [{"name": name} for name in names]]) == ""
    evening.wait()


def test_the_party_is_free_to_take_and_the_other_side_is_not_whatever_their_kind(evening):
    evening.arrange("edit", VOSS, {"party": True})
    evening.arrange("edit", ZOE, {"party": False})
    evening.join("Captain Voss")
    evening.join("Zoë")
    assert seats(evening) == ["Captain Voss", "Player 3"]
    assert asked(evening) == [("Player 3", "Play Zoë.")]


def test_anothers_seat_is_the_hosts_to_give(evening):
    first, second = evening.join("Ada"), evening.join("Ada")
    assert second.words().startswith("Waiting for the Host | Play Ada.")
    evening.host.tap("Refuse")
    assert second.words().startswith("The Host says no.")
    second.tap("OK", "Ada")
    evening.host.tap("Allow")
    assert seats(evening) == ["Player 2", "Ada"]
    assert first.words().startswith("The Host has given Ada to another phone.")


def test_an_answer_does_not_land_on_a_later_question(evening):
    evening.join("Ada")
    asker = evening.join("Ada")
    allow = evening.host.find("Allow")
    asker.tap("Never mind", "I am the Host")
    assert evening.host.press(*allow)["outcome"] == "refused"
    assert asked(evening) == [("Player 3", "Take the Host's seat.")]


def test_a_character_in_a_round_is_not_free_to_take(evening):
    evening.arrange("declare", ADA_AGAINST_BO)
    evening.join("Zoë")
    late = evening.join("Bo")
    assert "Seal" not in late.offers()
    evening.host.tap("Allow")
    assert "Seal" in late.offers()


def test_a_newcomer_is_seated_as_the_character_they_make(evening):
    guest = (
        evening.join().tap("Make a character").fill(Name="Ada").tap("Cunning/3", "Weapon/Tricky")
    )
    assert guest.attempt("Play them") == "Ada is already at the table"
    guest.fill(Name="Yu").tap("Play them")
    yu = evening.table.character(guest.phone.who)
    assert (yu.name, yu.ratings, yu.weapon) == ("Yu", [1, 2, 3], "tricky")
    assert seats(evening) == ["Yu"]


def test_the_number_of_an_unmade_character_is_not_a_seat_in_the_next(evening):
    evening.join().tap("Make a character").fill(Name="Yu").tap("Play them")
    evening.host.tap("Undo", "Undo")
    evening.arrange("add", {"name": "Ogre", "kind": "elite"})
    assert seats(evening) == ["Player 2"]


def test_a_redo_gives_an_unmade_characters_seat_back(evening):
    evening.join().tap("Make a character").fill(Name="Yu").tap("Play them")
    evening.host.tap("Undo", "Undo", "Redo", "Redo")
    assert seats(evening) == ["Yu"]
    evening.host.tap("Undo", "Undo")
    evening.arrange("add", {"name": "Ogre", "kind": "elite"})
    evening.host.tap("Undo", "Undo", "Redo", "Redo")
    assert seats(evening) == ["Player 2"]


def test_the_host_plays_for_a_phone_until_it_is_back(evening):
    ada, bo, host = evening.join("Ada"), evening.join("Bo"), evening.host
    evening.arrange("declare", ADA_AGAINST_BO)
    assert "away" not in host.words()
    ada.leave()
    assert "Seal" not in host.offers()
    host.tap("Play for them Ada", "Blood/2", "Seal")
    bo.tap("Seal")
    evening.count_down()
    ada.arrive()
    assert ("Seal" in ada.offers(), "Seal" in host.offers()) == (True, False)


def test_a_sealed_bid_waits_for_a_phone_that_is_away(evening):
    ada, bo = evening.join("Ada"), evening.join("Bo")
    evening.arrange("declare", ADA_AGAINST_BO)
    ada.tap("Blood/4", "Seal").leave()
    assert "away" not in evening.host.words()
    bo.tap("Seal")
    assert evening.latest()["bids"][0] == [4, 0, 0]


def test_a_question_ends_when_its_character_leaves_the_stage(evening):
    asker = evening.join("Captain Voss")
    evening.arrange("retire", VOSS)
    assert asked(evening) == []
    assert asker.words().startswith("That character is no longer at the table.")


def test_a_new_phone_replaces_one_that_is_away(evening):
    evening.join("Ada").leave()
    spare = evening.join("Ada")
    evening.host.tap("Allow")
    assert evening.lobby.phones == [spare.phone]
    assert seats(evening) == ["Ada"]


def test_nobody_moves_up_until_the_next_free_bid_even_over_a_restart(evening, tmp_path):
    first, _, third = (evening.join("Just watch") for _ in range(3))
    evening.host.tap("More", "Free bid", "Players, by number", "Start bidding")
    evening.host.tap("Phones", "Remove Player 3").close()
    assert seats(evening) == ["Player 2", "Player 4"]
    evening = restarted(evening, tmp_path)
    assert seats(evening) == ["Player 2", "Player 4"]
    first, third = (evening.phone_with(each.secret) for each in (first, third))
    first.tap("+1", "Seal")
    third.tap("+9", "Seal")
    evening.host.tap("+2", "Seal", "+3", "Seal")
    evening.count_down()
    assert evening.latest()["bids"] == [2, 1, 3, 9]
    assert seats(evening) == ["Player 2", "Player 4"]
    evening.host.tap("More", "Free bid", "Players, by number", "Start bidding")
    assert (seats(evening), evening.table.seats()) == (["Player 2", "Player 3"], 3)


def test_the_hosts_own_phone_stays_at_the_table_when_another_takes_over(evening):
    first = evening.join("I am the Host")
    evening.host.tap("Allow")
    evening.join("I am the Host")
    assert "Your own phone would no longer be the Host's." in first.words()
    first.tap("Allow")
    assert seats(evening) == ["Player 2", "The Host"]
    assert first.words().startswith("Another phone is now the Host's.")
    assert "Undo" not in first.offers()


def test_an_eighth_phone_can_only_ask_to_be_the_hosts(evening):
    for _ in range(7):
        evening.join()
    with pytest.raises(Full):
        evening.join()
    evening.join(as_host=True)
    evening.host.tap("Refuse")
    assert len(seats(evening)) == 7
    evening.join(as_host=True)
    evening.host.tap("Allow")
    assert seats(evening)[7:] == ["The Host"]


def test_joining_can_be_closed(evening, tmp_path):
    evening.host.tap("Phones", "Close joining")
    assert "/join/" not in evening.host.words() + evening.host.heard[-1]
    with pytest.raises(Refused, match="closed joining"):
        restarted(evening, tmp_path).join()


def test_in_another_table_each_phone_finds_its_character_by_name(evening):
    ada, bo = evening.join("Ada"), evening.join("Bo")
    ada.tap("Challenge", "Bo")
    change_table(evening, "Yu", "Cy", "Ada")
    assert (ada.phone.who, bo.phone.who) == (3, 0)
    assert bo.words().startswith("Who do you play?")
    assert "Waiting" not in ada.words()


def test_a_renamed_character_stays_with_their_phone(evening, tmp_path):
    evening.join("Ada").open("sheet").tap("Edit").fill(Name="Adah").tap("Save")
    assert seats(restarted(evening, tmp_path)) == ["Adah"]


@pytest.mark.parametrize(("why", "told"), [("away", "Bo is away"), ("retired", "Bo has retired")])
def test_a_character_off_stage_stays_with_their_phone_beside_a_namesake(
    evening, tmp_path, why, told
):
    secret = evening.join("Bo").secret
    evening.arrange("send_off", BO, why)
    evening.arrange("add", {"name": "Bo"})
    evening = restarted(evening, tmp_path)
    bo = evening.phone_with(secret)
    assert bo.words().startswith(told)
    evening.arrange("declare", [[ADA, 0, 0, 0, 0, 0], [7, 0, 0, 0, 0, 0]])
    assert "Seal" not in bo.offers()
    evening.arrange("abandon")
    evening.arrange("bring_back", BO)
    assert (seats(evening), bo.offers()[0]) == (["Bo 2"], "Challenge")


def test_in_another_table_two_phones_never_find_the_same_character(evening):
    evening.join("Bo")
    evening.arrange("send_off", BO, "away")
    evening.arrange("add", {"name": "Bo"})
    evening.join("Bo")
    change_table(evening, "Bo")
    assert [phone.who for phone in evening.lobby.phones] == [1, 0]


def test_a_foe_who_is_prepared_again_is_no_longer_named(evening):
    evening.arrange("roster", [{"name": "Morwen", "encounter": "Crypt"}])
    evening.arrange("bring_on", "Crypt")
    guest = evening.join("Morwen")
    evening.host.tap("Undo", "Undo")
    assert "Morwen" not in guest.open("sheet").words() + str(guest.seat.broadcast.latest)
    assert "gone" in evening.room.draw(guest.seat, {"form": "forms.characters.edit", "subject": 7})


def test_after_a_restart_the_seats_return_and_everyone_bids_again(evening, tmp_path):
    ada = evening.join("Ada")
    evening.arrange("declare", ADA_AGAINST_BO)
    ada.tap("Blood/7", "Seal")
    link, evening = evening.lobby.link, restarted(evening, tmp_path)
    assert evening.lobby.link == link
    assert "Any sealed bid was dropped" in evening.phone_with(ada.secret).words()
    assert ada.secret not in (tmp_path / "phones.json").read_text()
    assert evening.table.character(ADA).humours == [10, 10, 10]


def test_the_first_format_opens(tmp_path):
    shutil.copy(RELEASED, tmp_path / "phones.json")
    evening = Evening(tmp_path)
    assert seats(evening) == ["The Host", "Zoë"]
    assert (evening.lobby.link, evening.lobby.is_open) == ("the-link", False)
    assert [each.digest for each in evening.lobby.phones] == [
        each.digest for each in Register.read(RELEASED).phones
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is damaged"),
        ("[" * 5000, "is damaged"),
        ('{"link": 3}', "is damaged"),
        ('{"format": 2}', "newer Tabledial"),
    ],
    ids=["empty", "deep", "misshapen", "newer"],
)
def test_a_register_that_cannot_be_read_is_named(tmp_path, text, cause):
    (tmp_path / "phones.json").write_text(text)
    with pytest.raises(Problem, match=cause):
        Evening(tmp_path)
    assert (tmp_path / "phones.json").read_text() == text


def test_a_table_that_a_chain_last_played_is_the_laptops_to_host(evening, tmp_path):
    assert evening.hub.submit(["host", "abcdef", 0]) == ""
    evening = restarted(evening, tmp_path)
    evening.join("Captain Voss")
    assert asked(evening) == [("Player 2", "Play Captain Voss.")]


def test_under_the_lock_a_seat_a_newcomer_and_a_recovery_wait_in_one_list(evening):
    ada, host = evening.join("Ada"), evening.host
    evening.arrange("lock", True)
    ada.tap("Act alone", "The Host's cost/9", "Pay", "Recover", "Blood in full")
    evening.join("Bo")
    evening.join().tap("Make a character").fill(Name="Yu").tap("Play them")
    evening.wait(1000)
    evening.wait(1000)
    assert [name for name, _ in asked(evening)] == ["Ada", "Player 3", "Player 4"]
    assert evening.table.character(ADA).humours[0] == 4
    host.tap("Allow", "Allow", "Allow")
    assert (evening.table.character(ADA).humours[0], seats(evening)) == (10, ["Ada", "Bo", "Yu"])


def test_a_phone_that_has_gone_asks_nothing_until_it_is_back(evening):
    asker = evening.join("Captain Voss")
    asker.leave()
    evening.wait(2000)
    assert asked(evening) == []
    asker.arrive()
    assert asked(evening) == [("Player 2", "Play Captain Voss.")]


def test_the_host_is_shown_whose_seat_is_asked_for_and_a_newcomers_sheet(evening):
    evening.join("Ada")
    evening.join().tap("Ada")
    assert "would lose its seat" in evening.host.words()
    evening.host.tap("Refuse")
    evening.arrange("lock", True)
    evening.join().tap("Make a character").fill(Name="Kit").tap("Weapon/Tricky", "Play them")
    [request] = [each for each in evening.host.seat.broadcast.latest["prompts"] if each["wanted"]]
    sheet = request["blocks"][0]["card"]
    assert (sheet["name"], sheet["notes"]) == ("Kit", ["tricky weapon"])
