"""A free bid knows its players by their places, so nobody may slip into another's."""

from tabledial.virtual import unit as units
from tabledial.virtual.radio_table import OUT_OF_RANGE
from tests.rig.network.airwaves import Room
from tests.rig.network.chain_play import seated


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
