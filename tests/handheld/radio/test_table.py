"""A table that is linked by radio, as its players see it."""

import pytest

from tabledial.virtual import unit as units
from tabledial.virtual.radio_table import OUT_OF_RANGE, pair
from tests.rig.network.airwaves import WEAK, Room, all_linked, open_radio, secret_of
from tests.rig.network.chain_play import act, seated
from tests.rig.player import Player


def has_one_table(players):
    return len({(each.node.shelf.journal.id, each.table.count) for each in players}) == 1


def switch_on(player):
    player.unit.power_on()
    player.wait(100)


def promote(player):
    player.expect("Link lost", "Is it on, and in range?")
    player.menu("Promote this copy")
    player.press("ok")


def test_three_play_an_action_through_a_tenth_of_their_packets_lost():
    players = seated(Room(loss=0.1).table(3))
    host, ada, bo = players
    host.arrange("declare", [[1, 0, 1, 1, 0, 0], [2, 1, 1, 1, 0, 0]])
    for bids in ((1, 1), ({"blood": 5}, {"sweat": 1})):
        host.wait(1500)
        for player, bid in zip((ada, bo), bids, strict=True):
            player.turn(1)
            player.seal(bid)
        for player in players:
            player.await_totals()
    assert has_one_table(players)
    assert [each.character("Bo").wounds for each in players] == [1, 1, 1]


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0)])
def test_they_find_their_keeper_and_their_places_in_whatever_order_they_come_on(room, order):
    players = seated(room.table(3))
    for player in players:
        player.unit.power_off()
    for index in order:
        switch_on(players[index])
        players[index].wait(500)
    all_linked(players, within=1000)
    assert [each.node.place() for each in players] == [0, 1, 2]
    assert players[0].node.claims() == [0, 1, 2]


def test_new_handhelds_that_met_first_go_over_to_the_keeper(room):
    first, second = room.player("ours"), room.player("ours")
    first.wait(1500)
    assert first.node.is_chained()
    host = room.player("ours", rank=1).start()
    all_linked([host, first, second])
    assert host.node.role() == "keeper"


def test_one_out_of_range_holds_up_nobody_and_rejoins_by_itself(room):
    host, ada, bo = seated(room.table(3))
    ada.board.aerial.metres = OUT_OF_RANGE
    ada.expect("Link lost")
    all_linked([host, bo])
    host.act_alone("Ada", "blood", 4)
    ada.board.aerial.metres = 0
    ada.wait(1500)
    assert has_one_table([host, ada, bo])
    assert host.node.claims() == [0, 1, 2]


def test_a_keeper_that_restarts_is_hardly_missed(room):
    host, ada = room.table(2)
    host.reboot()
    for _ in range(30):
        ada.wait(100)
        assert ada.node.role() == "follower"
    all_linked([host, ada])


def test_the_host_bids_for_one_who_leaves_and_nobody_moves_up_into_their_seat(room):
    host, second, third = room.table(3)
    host.menu("Free bid")
    host.press("ok")
    third.expect("Player 3")
    third.seal(3)
    second.unit.power_off()
    third.wait(2500)
    assert (third.node.place(), "?" in third.lines()[2]) == (2, False)
    for name, bid in (("Player 1", 1), ("Player 2", 5)):
        host.expect(name)
        if host.lines()[2] != "?":
            host.press("ok")
        host.seal(bid)
    if "OK:reveal" in host.screen():
        host.press("ok")
    third.wait(2500)
    assert third.events()[-1].facts()["bids"] == [1, 5, 3]
    host.arrange("roll", "2d6")
    host.wait(500)
    assert host.node.claims() == [0, 0]


def test_the_others_follow_a_promoted_copy_and_the_old_keeper_is_asked_as_on_a_cable(room):
    host, ada, bo = players = seated(room.table(3))
    host.unit.power_off()
    promote(bo)
    all_linked([bo, ada])
    bo.arrange("scene", "open")
    bo.wait(3000)
    switch_on(host)
    for player in (host, bo):
        player.expect("Two tables", "newer")
    host.press("ok")
    host.wait(4000)
    assert [each.node.role() for each in players] == ["keeper", "follower", "follower"]
    assert has_one_table(players)
    assert host.table.state == bo.table.state
    assert host.node.claims() == [0, 1, 2]


def test_two_who_promote_at_once_come_to_one_keeper(room):
    host, *players = room.table(4)
    host.unit.power_off()
    players[0].expect("Link lost")
    for player in players[:2]:
        player.node.promote()
    all_linked(players)
    assert has_one_table(players)


def test_two_tables_in_one_room_never_mix(room):
    ours, theirs = room.table(2), room.table(3, "theirs")
    before = ours[0].table.count
    theirs[0].arrange("roll", "2d6")
    ours[0].unit.power_off()
    ours[1].wait(4000)
    ours[1].expect("Link lost")
    assert (ours[1].table.count, len(theirs[0].node.claims())) == (before, 3)


def test_a_handheld_with_a_table_from_home_is_asked_and_can_be_put_first(room):
    host, ada = room.table(2)
    guest = room.player().start()
    pair(guest.board.flash, secret_of("ours"), rank=0)
    guest.reboot()
    guest.expect("Another table")
    all_linked([host, ada])
    guest.press("back")
    open_radio(guest, "Put this one first")
    guest.press("ok")
    host.expect("Another table", within=5000)
    host.press("ok")
    ada.expect("Another table", within=5000)
    ada.press("ok")
    ada.wait(2000)
    assert has_one_table([guest, host, ada])
    assert guest.node.role() == "keeper"


def test_a_seventh_follower_is_told_and_joins_by_cable_or_when_another_leaves(room):
    players = room.table(7)
    late = room.player("ours")
    late.expect("No room", "cable")
    units.link(players[3].unit, late.unit)
    all_linked([*players, late])
    units.unlink(players[3].unit)
    late.expect("No room", within=5000)
    players.pop(3).unit.power_off()
    all_linked([*players, late])


def test_a_pico_follows_by_cable_beside_the_radio(room):
    host, ada = room.table(2)
    bo = Player(table=room.units)
    units.link(ada.unit, bo.unit)
    all_linked([host, ada, bo])
    act(*seated([host, ada, bo]))


def test_a_claim_survives_going_from_radio_to_cable_and_back(room):
    host, ada, bo = players = seated(room.table(3))
    for upper in (bo, host):
        units.link(upper.unit, ada.unit)
        ada.wait(4000)
        assert not ada.unit.app.session.ui.radio.signals()
        assert sorted(host.node.claims()) == [0, 1, 2]
        units.unlink(upper.unit)
        ada.wait(4000)
        assert host.node.claims() == [0, 1, 2]
    all_linked(players)
    assert has_one_table(players)


def test_the_screen_shows_who_is_linked_and_a_weak_signal(room):
    host, ada, bo = seated(room.table(3))
    bo.board.aerial.metres = WEAK
    for player in (host, bo):
        player.expect("⚠ weak")
    ada.expect("3 linked")
    open_radio(host, "Who is linked")
    rows = [" ".join(line.lstrip("▶").split()) for line in host.lines()[1:4]]
    assert rows == ["1 The Host this one", "2 Ada good", "3 Bo ⚠ weak"]
    bo.board.aerial.metres = 0
    bo.expect("3 linked")
    host.wait(1000)
    assert "weak" not in host.screen()


def test_with_the_radio_off_it_sends_nothing_even_after_a_restart(room):
    host, ada = room.table(2)
    open_radio(host, "Radio")
    host.press("ok")
    ada.expect("Link lost")
    host.reboot()
    heard = room.overhear()
    host.wait(2000)
    assert host.board.aerial.channel is None
    assert {packet.sender for _, packet in heard} == {ada.board.aerial.address}
    open_radio(host, "Radio")
    ada.expect("2 linked")
