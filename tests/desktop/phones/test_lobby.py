"""Seats and consent, played on each phone's real firmware."""

import shutil
from pathlib import Path

import pytest

from tablecore.checks import Refused
from tablecore.protocol.sender import Sender
from tabledial.errors import Problem
from tabledial.phones.lobby import Full
from tabledial.phones.register import Register
from tabledial.phones.window import cast_of
from tabledial.virtual.star import HOST
from tests.rig.desktop.lobby import Evening, Guest

STORED = Path(__file__).parents[2] / "fixtures" / "phones-1.json"
ADA, BO, ZOE, VOSS = 1, 2, 3, 4


@pytest.fixture
def evening(tmp_path):
    return Evening(tmp_path)


@pytest.fixture
def players(evening):
    return [evening.join(name) for name in ("Ada", "Bo", "Zoë")]


def fight(evening, first=ADA, second=BO):
    evening.arrange("declare", [[first, 0, 0, 0, 0, 0], [second, 1, 0, 0, 0, 0]])


def sealed(evening):
    return evening.keeper.round()[1]


def borrow(player, name, bid):
    player.hold()
    player.choose(name)
    if "Pass to" in player.screen():
        player.press("ok")
    player.seal(bid)


def latest_bids(evening):
    return evening.keeper.shelf.event(evening.keeper.shelf.table.count).values[0]


def test_each_phone_opens_on_its_own_character(evening, players):
    assert evening.keeper.claims() == [HOST, ADA, BO, ZOE]
    for player, name in zip(players, ("Ada", "Bo", "Zoë"), strict=True):
        player.expect("▶" + name, "4 linked")


@pytest.mark.parametrize("name", ["Bo", "Captain Voss"])
def test_anothers_seat_is_the_hosts_to_give(evening, players, name):
    ada = players[0]
    ada.pick(name)
    assert ada.asks() == f"Play {name}."
    ada.is_answered(False)
    assert evening.keeper.claims() == [HOST, ADA, BO, ZOE]
    assert ada.phone.notice == "The Host says no."
    ada.pick(name)
    ada.is_answered(True)
    assert evening.keeper.claims() == (
        [HOST, BO, 0, ZOE] if name == "Bo" else [HOST, VOSS, BO, ZOE]
    )
    assert ("given Bo to another" in players[1].phone.notice) == (name == "Bo")


@pytest.mark.parametrize("name", ["The Host", "Captain Voss"])
def test_the_handhelds_own_menu_is_no_way_round(evening, name):
    ada = evening.join("Ada")
    evening.host.menu("Claim a seat", "Bo")  # or no menu would offer the Host's seat
    ada.menu("Claim a seat", name)
    ada.wait(1000)
    assert ada.asks() == ("Take the Host's seat." if name == "The Host" else f"Play {name}.")
    assert evening.keeper.claims() == [BO, ADA]
    assert evening.keeper.is_host()
    ada.expect("▶Ada")
    if name == "The Host":
        ada.is_answered(True)
        assert (evening.lobby.hosts_phone(), evening.keeper.shelf.table.host) == (ada.phone, "")


def test_the_party_is_free_to_take_and_the_other_side_is_not_whatever_their_kind(evening):
    rival, hounds = (
        {"name": "Rex", "party": False},
        {"name": "Hounds", "kind": "unit", "party": True},
    )
    evening.arrange("roster", [rival, hounds])
    first, second = evening.join("Rex"), evening.join("Hounds")
    assert (first.phone.who, first.asks()) == (0, "Play Rex.")
    assert (second.phone.name(), second.asks()) == ("Hounds", None)
    offered = [each["name"] for each in cast_of(evening.lobby) if each["is_players"]]
    assert offered == ["Ada", "Bo", "Zoë", "Hounds"]


def test_the_menu_claims_a_free_character(evening):
    player = evening.join()
    player.menu("Claim a seat", "Bo")
    assert (evening.keeper.claims(), player.phone.name()) == ([HOST, BO], "Bo")


def test_an_answer_does_not_land_on_a_later_question(evening):
    ada = evening.join("Ada")
    ada.pick("Dock Thug")
    first = ada.request()[0]
    evening.lobby.pick(ada.phone, HOST)
    ada.wait(100)
    evening.lobby.answer(first, True)
    ada.wait(100)
    assert ada.asks() == "Take the Host's seat."
    assert (ada.phone.is_host, ada.phone.who) == (False, ADA)


def test_a_character_in_a_round_is_not_free_to_take(evening):
    ada = evening.join("Ada")
    fight(evening)
    ada.seal(2)
    ada.pick("Bo")
    assert (ada.asks(), evening.keeper.claims()) == ("Play Bo.", [HOST, ADA])


def test_the_hosts_own_character_is_not_free_to_take(evening):
    player = evening.join()
    evening.host.menu("Claim a seat", "Bo")
    player.pick("Bo")
    player.is_answered(True)
    assert evening.keeper.claims() == [HOST, BO]


@pytest.mark.parametrize("is_allowed", [False, True])
def test_a_borrowed_dial_waits_for_the_host(evening, players, is_allowed):
    zoe = players[2]
    fight(evening)
    borrow(zoe, "Bo", 3)
    zoe.wait(3000)
    assert (zoe.asks(), sealed(evening)) == ("Bid for Bo.", [])
    zoe.is_answered(is_allowed)
    assert sealed(evening) == [1] * is_allowed
    zoe.expect("🔒 Bo" if is_allowed else "The Host says no")


def test_consent_is_for_one_bid(evening, players):
    zoe = players[2]
    fight(evening)
    borrow(zoe, "Bo", 3)
    zoe.is_answered(True)
    borrow(zoe, "Ada", 3)
    assert (zoe.asks(), sealed(evening)) == ("Bid for Ada.", [1])


@pytest.mark.parametrize("why", ["already sealed", "round is over"])
def test_a_question_that_is_overtaken_ends_by_itself(evening, players, why):
    _, bo, zoe = players
    fight(evening)
    borrow(zoe, "Bo", 3)
    bo.seal(1) if why == "already sealed" else evening.arrange("abandon")
    zoe.expect(why)
    assert zoe.asks() is None


def test_the_host_bids_for_a_phone_until_it_is_back(evening, players):
    ada, bo, _ = players
    fight(evening)
    bo.phone.leave()
    bo.phone.cover(True)
    evening.host.expect("Bo: init.")
    evening.host.seal(2)
    ada.seal(5)
    ada.await_totals()
    bo.phone.arrive()
    bo.wait(500)
    assert evening.keeper.claims() == [HOST, ADA, BO, ZOE]


def test_a_phone_that_is_back_has_its_seat_though_the_host_claimed_it(evening):
    ada = evening.join("Ada")
    ada.phone.leave()
    ada.phone.cover(True)
    ada.wait(1000)
    evening.host.menu("Claim a seat", "Ada")
    assert evening.keeper.claims() == [ADA, 0]
    ada.phone.arrive()
    ada.wait(2000)
    assert evening.keeper.claims() == [HOST, ADA]
    ada.expect("▶Ada")


def test_a_question_ends_when_its_character_leaves_the_stage(evening):
    ada = evening.join("Ada")
    ada.pick("Captain Voss")
    tag = ada.request()[0]
    evening.arrange("send_off", VOSS, "away")
    assert (ada.asks(), ada.phone.notice) == (None, "That character is no longer at the table.")
    evening.lobby.answer(tag, True)
    ada.wait(100)
    assert ada.phone.who == ADA


def test_a_new_phone_replaces_one_that_is_away(evening, players):
    players[1].phone.leave()
    spare = evening.join("Bo")
    spare.is_answered(True)
    assert evening.keeper.claims() == [HOST, ADA, ZOE, BO]
    assert evening.lobby.phone_with(players[1].secret) is None


@pytest.mark.slow
def test_nobody_moves_up_in_a_free_bid_when_a_phone_is_removed(evening, players):
    ada, bo, zoe = players
    evening.arrange("free_bid", 4)
    bo.seal(20)
    evening.lobby.remove(ada.phone)
    bo.wait(2000)
    bo.expect("🔒 Player 3")
    zoe.seal(30)
    evening.host.seal(5)
    borrow(evening.host, "Player 2", 10)
    evening.host.press("ok")
    zoe.expect("Player 4 wins")
    assert latest_bids(evening) == [5, 10, 20, 30]
    assert [evening.lobby.seats.player(each.phone) for each in (bo, zoe)] == [3, 4]
    for player in (bo, zoe):
        player.wait(500)
        player.press("back")
    evening.arrange("correct", ADA, {"blood": 9})
    assert (evening.keeper.claims(), evening.keeper.trouble()) == ([HOST, BO, ZOE], "")
    bo.expect("▶Bo", "3 linked")
    zoe.expect("▶Zoë")


def test_a_restart_keeps_the_places_of_a_free_bid_and_the_next_one_closes_them_up(
    evening, players, tmp_path
):
    evening.arrange("free_bid", 4)
    evening.lobby.remove(players[0].phone)
    evening.host.wait(100)
    again = Evening(tmp_path, evening.flash)
    again.host.wait(100)

    def numbers():
        return [again.lobby.seats.player(phone) for phone in again.lobby.phones]

    assert numbers() == [3, 4]
    for seat in range(4):
        again.arrange("seal", again.keeper.round()[0], seat, [100 + seat])
    assert (again.keeper.shelf.table.stage(), numbers()) == (None, [3, 4])
    again.arrange("free_bid", 3)
    assert numbers() == [2, 3]


@pytest.mark.parametrize("is_here", [True, False])
def test_the_hosts_own_phone_stays_at_the_table_when_another_takes_over(evening, is_here):
    lobby = evening.lobby
    own = Guest(evening, lobby.join(as_host=True))
    own.is_answered(True)
    if not is_here:
        own.phone.leave()
    second = Guest(evening, lobby.join(as_host=True))
    second.is_answered(True)
    assert lobby.hosts_phone() is second.phone
    assert (own.phone in lobby.phones) == is_here
    if is_here:
        assert own.phone.notice == "Another phone is now the Host's."
        own.pick("Ada")
        own.expect("▶Ada")


def test_an_eighth_phone_can_only_ask_to_be_the_hosts(evening):
    lobby = evening.lobby
    for _ in range(7):
        lobby.join()
    with pytest.raises(Full, match="table is full"):
        lobby.join()
    refused = Guest(evening, lobby.join(as_host=True))
    refused.is_answered(False)
    assert lobby.phone_with(refused.secret) is None
    eighth = Guest(evening, lobby.join(as_host=True))
    eighth.is_answered(True)
    assert lobby.hosts_phone() is eighth.phone
    evening.host.expect("8 linked")


def test_joining_can_be_closed(evening):
    evening.lobby.set_open(False)
    with pytest.raises(Refused, match="closed joining"):
        evening.lobby.join()


def test_a_phone_that_promotes_its_copy_takes_nothing(evening, players):
    journal, ada = evening.keeper.shelf.journal.id, players[0]
    unit = ada.phone.spoke.unit
    unit.node().promote()
    unit.node().submit(unit.node().next_sender(), ["retire", BO])
    # With no review, which would start it afresh, only its link stands in the way.
    for _ in range(200):
        evening.star.advance(evening.host.board.now + 8)
    assert (evening.keeper.shelf.journal.id, evening.keeper.conflict()) == (journal, None)
    ada.expect("▶Ada", "Bo", "4 linked")
    assert ada.phone.spoke.unit.node().shelf.journal.id == journal


def test_in_another_table_each_phone_finds_its_character_by_name(evening, players):
    first = evening.keeper.shelf.journal.id
    evening.keeper.open(evening.keeper.shelf.new_id())
    evening.arrange("roster", [{"name": "Zoë"}, {"name": "Kit"}, {"name": "Ada"}])
    assert evening.keeper.claims() == [HOST, 3, 0, 1]
    players[0].expect("▶Ada", "Kit")
    assert evening.keeper.shelf.journal.id != first


def test_a_renamed_character_stays_with_their_phone(evening, players):
    evening.arrange("edit", BO, {"name": "Boris"})
    fight(evening)
    players[1].seal(2)
    assert (players[1].phone.name(), sealed(evening)) == ("Boris", [1])


@pytest.mark.parametrize("why", ["away", "retired"])
def test_a_character_off_stage_stays_with_their_phone_over_a_restart(evening, tmp_path, why):
    secret = evening.join("Bo").secret
    evening.arrange("send_off", BO, why)
    evening.arrange("add", {"name": "Bo", "kind": "elite"})
    again = Evening(tmp_path, evening.flash)
    bo = Guest(again, secret).phone
    assert (bo.who, bo.name(), bo.absence) == (BO, "Bo", why)
    again.arrange("bring_back", BO)
    assert (again.keeper.claims(), bo.name(), bo.absence) == ([HOST, BO], "Bo 2", "")


def test_a_phone_does_not_bid_for_the_namesake_of_one_who_is_away(evening):
    bo = evening.join("Bo")
    evening.arrange("send_off", BO, "away")
    evening.arrange("add", {"name": "Bo", "kind": "elite"})
    fight(evening, second=evening.lobby.seats.named("Bo"))
    assert not evening.lobby.seats.is_awaited(bo.phone)
    borrow(bo, "Bo", 3)
    assert (bo.asks(), sealed(evening)) == ("Bid for Bo.", [])


def test_in_another_table_two_phones_never_find_the_same_character(evening):
    evening.join("Bo")
    evening.arrange("send_off", BO, "away")
    evening.arrange("add", {"name": "Bo"})
    evening.join("Bo")
    evening.keeper.open(evening.keeper.shelf.new_id())
    evening.arrange("roster", [{"name": "Bo"}])
    assert [phone.who for phone in evening.lobby.phones] == [1, 0]


def test_a_foe_who_is_prepared_again_is_no_longer_named(evening):
    evening.arrange("roster", [{"name": "Lich", "kind": "elite", "encounter": "Crypt"}])
    evening.arrange("bring_on", "Crypt")
    player = evening.join("Lich")
    player.is_answered(True)
    evening.arrange("undo", evening.keeper.shelf.table.undoable, False)
    assert (player.phone.name(), player.phone.absence) == ("Phone 1", "")


def test_after_a_restart_the_seats_return_and_everyone_bids_again(evening, players, tmp_path):
    evening.lobby.remove(players[2].phone)
    fight(evening)
    players[0].seal(4)
    again = Evening(tmp_path, evening.flash)
    ada, bo = (Guest(again, each.secret) for each in players[:2])
    assert again.lobby.link == evening.lobby.link
    assert again.lobby.phone_with(players[2].secret) is None
    ada.expect("Ada: init.", "?")
    bo.expect("Bo: init.")
    assert sealed(again) == []
    assert players[0].secret not in (tmp_path / "phones.json").read_text()


def test_the_first_format_opens(tmp_path):
    shutil.copy(STORED, tmp_path / "phones.json")
    lobby = Evening(tmp_path).lobby
    assert (lobby.phone_with("hosts").is_host, lobby.phone_with("zoes").who) == (True, ZOE)
    assert (lobby.is_link("the-link"), lobby.is_open) == (True, False)


@pytest.mark.parametrize(
    ("stored", "cause"),
    [
        ("", "damaged"),
        ('{"link": "", "is_open": true, "phones": []}', "damaged"),
        ('{"link": "a", "is_open": true, "phones": [7]}', "damaged"),
        (
            '{"link": "a", "is_open": true, "phones":'
            ' [{"digest": "", "character": "", "is_host": false, "who": "1"}]}',
            "damaged",
        ),
        ('{"format": 2}', "newer Tabledial"),
    ],
)
def test_a_register_that_cannot_be_read_is_named(tmp_path, stored, cause):
    (tmp_path / "phones.json").write_text(stored)
    with pytest.raises(Problem, match=cause):
        Register.read(tmp_path / "phones.json")


def send(evening, player, *command):
    """As its handheld does, until it is answered or three seconds have gone. Returns its sender."""
    sender = player.phone.spoke.unit.node().next_sender()
    resend(evening, player, sender, *command)
    return sender


def resend(evening, player, sender, *command):
    for _ in range(30):
        if player.phone.spoke.unit.node().submit(sender, list(command)) is None:
            player.wait(100)
            assert len(evening.keeper.requests()) <= 1


def awaited(evening, players):
    return [evening.lobby.seats.is_awaited(player.phone) for player in players]


def test_in_an_auction_a_seat_is_its_characters(evening, players):
    ada, _, zoe = players
    evening.arrange("auction", [ZOE, VOSS, ADA])
    assert awaited(evening, players) == [True, False, True]
    token = evening.keeper.round()[0]
    send(evening, zoe, "seal", token, 0, [105])
    send(evening, ada, "seal", token, 1, [105])
    assert (sealed(evening), ada.asks()) == ([0], "Bid for Captain Voss.")


@pytest.mark.parametrize("signed_as", [None, BO], ids=["the Host", "Bo"])
def test_a_phones_link_carries_no_command_of_another_seat(evening, players, signed_as):
    fight(evening)
    sender = Sender.of("abcdef", "123456", 1, signed_as, 2)
    resend(evening, players[0], sender, "seal", evening.keeper.round()[0], 1, [100, 103, 100])
    assert (sealed(evening), evening.keeper.requests()) == ([], [])


def test_after_a_tie_only_the_tied_have_seats(evening, players):
    evening.arrange("free_bid", 4)
    for seat, points in enumerate((1, 2, 5, 5)):
        evening.arrange("seal", evening.keeper.round()[0], seat, [100 + points])
    evening.arrange("rebid", evening.keeper.shelf.table.count)
    assert awaited(evening, players) == [False, True, True]
    token = evening.keeper.round()[0]
    send(evening, players[2], "seal", token, 1, [105])
    send(evening, players[0], "seal", token, 0, [105])
    assert (sealed(evening), players[0].asks()) == ([1], "Bid for Player 3.")


@pytest.mark.parametrize("is_allowed", [False, True])
def test_under_the_lock_a_borrowed_dial_is_asked_for_once(evening, players, is_allowed):
    zoe = players[2]
    evening.arrange("lock", True)
    fight(evening)
    seal = "seal", evening.keeper.round()[0], 1, [100, 103, 100]
    sender = send(evening, zoe, *seal)
    evening.lobby.answer(zoe.request()[0], is_allowed)
    resend(evening, zoe, sender, *seal)
    assert (sealed(evening), evening.keeper.requests()) == ([1] * is_allowed, [])


def test_under_the_lock_even_a_free_character_is_asked_for_and_only_once(evening):
    player = evening.join("Ada")
    evening.arrange("lock", True)
    player.menu("Claim a seat", "Bo")
    player.wait(1000)
    assert (player.asks(), evening.keeper.claims()) == ("Play Bo.", [HOST, ADA])
    player.is_answered(True)
    assert (evening.keeper.claims(), evening.keeper.requests()) == ([HOST, BO], [])


def test_under_the_lock_a_phones_other_commands_wait_for_the_host(evening):
    player = evening.join("Ada")
    evening.arrange("lock", True)
    node = player.phone.spoke.unit.node()
    node.submit(node.next_sender(), ["retire", VOSS])
    player.wait(500)
    assert [words for _, words in evening.keeper.requests()] == ["Captain Voss retires."]
    player.is_answered(True)
    assert VOSS not in evening.keeper.shelf.table.cast()


@pytest.mark.parametrize(("key", "claim"), [("ok", VOSS), ("back", ADA)])
def test_the_hosts_handheld_answers_what_the_page_can(evening, key, claim):
    ada = evening.join("Ada")
    ada.pick("Captain Voss")
    evening.host.expect("Ada asks", "Play Captain Voss.")
    evening.host.press(key)
    ada.wait(1000)
    assert (evening.keeper.claims(), evening.keeper.requests()) == ([HOST, claim], [])


@pytest.mark.parametrize("way", ["drop_claim", "remove"])
def test_a_request_leaves_the_hosts_handheld_with_its_asker(evening, way):
    ada = evening.join("Ada")
    ada.pick("Captain Voss")
    getattr(evening.lobby, way)(ada.phone)
    evening.host.wait(200)
    assert ("asks" in evening.host.screen(), evening.keeper.requests()) == (False, [])


def test_a_phone_that_has_gone_asks_nothing_until_it_is_back(evening):
    guest = evening.join()
    evening.lobby.pick(guest.phone, HOST)
    evening.host.expect("asks")
    guest.phone.leave()
    guest.wait(2000)
    assert evening.keeper.requests() == [] and "asks" not in evening.host.screen()
    guest.phone.arrive()
    guest.wait(100)
    assert guest.asks() == "Take the Host's seat."
