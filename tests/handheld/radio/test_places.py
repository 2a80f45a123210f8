"""A free bid knows its players by their places, so nobody may slip into another's."""

import pytest

from tabledial.virtual import unit as units
from tabledial.virtual.radio_table import OUT_OF_RANGE
from tests.rig.network.airwaves import Room, all_linked
from tests.rig.network.chain_play import seated
from tests.rig.player import Player


def places(players):
    return [each.node.place() for each in players]


def in_a_free_bid(room):
    players = room.table(4)
    players[0].wait(3000)
    players[0].arrange("free_bid", 4)
    players[0].wait(1000)
    return players


def test_the_tied_bid_again_though_another_player_has_left_meanwhile(room):
    first, second, third, fourth = players = in_a_free_bid(room)
    for player, bid in zip(players, (9, 1, 9, 2), strict=True):
        player.seal(bid)
    first.expect("A tie for first", within=5000)
    second.board.aerial.metres = OUT_OF_RANGE
    first.wait(3000)
    first.press("roll")
    third.expect("Player 3", "↻:dial")
    assert "↻:dial" not in fourth.screen()


def test_places_close_up_once_other_play_follows(room):
    first, second, third, fourth = in_a_free_bid(room)
    second.board.aerial.metres = OUT_OF_RANGE
    first.wait(3000)
    first.arrange("abandon")
    first.wait(1000)
    assert places([first, third, fourth]) == [0, 1, 2]


def test_a_keeper_that_restarts_gives_everyone_their_place_again():
    for seed in range(3):
        players = in_a_free_bid(Room(seed))
        players[0].reboot()
        players[0].wait(4000)
        assert places(players) == [0, 1, 2, 3]


def test_one_who_takes_the_keepers_cable_moves_nobody_else(room):
    players = in_a_free_bid(room)
    units.link(players[0].unit, players[1].unit)
    players[0].wait(5000)
    assert places(players) == [0, 4, 2, 3]


def test_the_host_is_told_why_a_players_dial_has_come(room):
    host, _, bo = seated(room.table(3))
    host.wait(3000)
    host.arrange("declare", [[1, 0, 1, 1, 0, 0], [2, 1, 1, 1, 0, 0]])
    bo.board.aerial.metres = OUT_OF_RANGE
    host.expect("Link lost", "Bo", "OK:uncover", within=5000)


def without_the_second(players):
    """The keeper restarts while Player 2 is away."""
    players[1].board.aerial.metres = OUT_OF_RANGE
    players[0].reboot()
    players[0].wait(6000)


def test_a_keeper_that_restarts_in_a_free_bid_keeps_the_place_of_one_who_is_away(room):
    first, second, third, fourth = players = in_a_free_bid(room)
    without_the_second(players)
    third.expect("Player 3")
    fourth.expect("Player 4")
    second.board.aerial.metres = 0
    first.wait(3000)
    assert places(players) == [0, 1, 2, 3]


def test_no_loser_bears_the_winners_number_after_a_restart(room):
    first, _, third, fourth = players = in_a_free_bid(room)
    for player, bid in zip(players, (1, 9, 2, 3), strict=True):
        player.seal(bid)
    first.expect("Player 2", within=5000)
    without_the_second(players)
    assert places([third, fourth]) == [2, 3]
    first.arrange("roll", "2d6")
    first.wait(1000)
    assert places([third, fourth]) == [1, 2]


def test_a_restart_keeps_the_places_of_a_latecomer_and_of_those_on_a_cable(room):
    players = room.table(3)
    players.insert(2, Player(table=room.units))
    units.link(players[1].unit, players[2].unit)
    all_linked(players)
    players[0].wait(3000)
    players[0].arrange("free_bid", 5)
    players.append(room.player("ours"))
    players[0].wait(4000)
    assert places(players) == [0, 1, 2, 3, 4]
    without_the_second(players)
    assert places(players[3:]) == [3, 4]


def test_places_that_were_held_for_an_earlier_bid_are_not_held_for_the_next(room):
    first, second, third, fourth = in_a_free_bid(room)
    first.arrange("abandon")
    second.unit.power_off()
    first.wait(3000)
    first.arrange("free_bid", 3)
    first.wait(500)
    first.reboot()
    first.wait(6000)
    assert places([third, fourth]) == [1, 2]


def test_the_next_free_bid_has_no_place_for_one_who_was_away_at_power_on(room):
    first, _, third, fourth = players = in_a_free_bid(room)
    for player, bid in zip(players, (1, 9, 2, 3), strict=True):
        player.seal(bid)
    first.expect("Player 2", within=5000)
    without_the_second(players)
    first.arrange("free_bid", 3)
    third.expect("Player 2", "↻:dial")
    fourth.expect("Player 3", "↻:dial")


def test_one_who_is_plugged_into_a_follower_waits_until_the_bid_and_its_tie_are_over(room):
    players, late = in_a_free_bid(room), Player(table=room.units)
    units.link(players[1].unit, late.unit)
    late.expect("joins after")
    for player, bid in zip(players, (9, 1, 9, 2), strict=True):
        player.seal(bid)
    players[0].expect("A tie for first", within=5000)
    late.wait(2000)
    assert places(players) == [0, 1, 2, 3]
    players[0].press("roll")
    for player, bid in zip(players[::2], (1, 2), strict=True):
        player.expect("↻:dial")
        player.seal(bid)
    late.wait(5000)
    assert (late.node.role(), len(late.node.claims())) == ("follower", 5)


def eight(room):
    players = [*room.table(7), Player(table=room.units)]
    units.link(players[1].unit, players[7].unit)
    all_linked(players)
    return players


@pytest.mark.parametrize("upper", [0, 2, 7], ids=["the keeper", "by radio", "by cable"])
def test_a_ninth_is_told_and_moves_nobody_whoever_it_is_plugged_into(room, upper):
    players, ninth = eight(room), Player(table=room.units)
    before = places(players)
    units.link(players[upper].unit, ninth.unit)
    for _ in range(40):
        ninth.wait(100)
        assert places(players) == before
    ninth.expect("holds eight")
    players.pop(5).unit.power_off()
    all_linked([*players, ninth])


def test_a_ninth_on_the_keepers_cable_does_not_push_out_one_who_came_late(room):
    players = room.table(6)
    players.append(Player(table=room.units))
    units.link(players[1].unit, players[6].unit)
    players[0].wait(4000)
    players[0].arrange("free_bid", 7)
    late, ninth = room.player("ours"), Player(table=room.units)
    late.wait(4000)
    units.link(players[0].unit, ninth.unit)
    ninth.expect("holds eight")
    assert (late.node.role(), late.node.place()) == ("follower", 7)


def test_of_two_who_come_at_once_for_the_last_place_one_is_told(room):
    players, late = room.table(7), [Player(table=room.units) for _ in range(2)]
    for upper, lower in zip(players[1:], late, strict=False):
        units.link(upper.unit, lower.unit)
    for _ in range(60):
        players[0].wait(100)
        assert [each.node.trouble() for each in players] == [""] * 7
    assert sorted("holds eight" in each.screen() for each in late) == [False, True]
    players[0].expect("8 linked")
