"""ESP-NOW's own slips, which docs/testing.md lists. Play goes on through each."""

import pytest

from tests.rig.network.airwaves import all_linked


def roll_on(player, host):
    count = host.table.count
    sender = player.node.next_sender()
    player.node.submit(sender, ["roll", "2d6"])
    player.wait(1000)
    assert player.node.submit(sender, ["roll", "2d6"]) == ""
    assert player.table.count == host.table.count == count + 1


@pytest.mark.parametrize("written", [3, 14], ids=["in its header", "in its body"])
def test_a_packet_that_is_read_while_it_is_written_drops_no_bid(room, written):
    host, ada = room.table(2)
    host.arrange("free_bid", 2)
    ada.expect("Player 2")
    ada.seal(4)
    session = host.unit.app.session
    host.board.aerial.half_written = written
    host.wait(1000)
    assert not host.board.aerial.half_written
    assert (host.unit.app.session, host.node.round()[1]) == (session, [1])


def test_even_the_first_packet_may_be_half_written(room):
    host = room.player("ours", 1).start()
    session, host.board.aerial.half_written = host.unit.app.session, 3
    all_linked([host, room.player("ours")])
    assert host.unit.app.session is session


@pytest.mark.parametrize("missed", [1, 5])
def test_a_follower_is_heard_after_a_callback_fails_to_come(room, missed):
    host, ada = room.table(2)
    ada.board.aerial.callbacks_to_miss = missed
    ada.wait(2000)
    ada.node.submit(sender := ada.node.next_sender(), ["note", 1, "é" * 100])  # in several parts
    ada.wait(1000)
    assert ada.node.submit(sender, []) == ""
    roll_on(ada, host)


def test_a_keeper_loses_nobody_however_many_are_missed_in_an_evening(room):
    host, *others = room.table(4)
    for _ in range(20):
        host.board.aerial.callbacks_to_miss = 1
        host.wait(300)
        assert [each.node.role() for each in others] == ["follower"] * 3
    roll_on(others[-1], host)


def test_a_driver_that_has_stopped_answering_is_started_afresh(room):
    host, ada = room.table(2)
    session = ada.unit.app.session
    ada.board.aerial.callbacks_to_miss = 16
    ada.wait(10_000)
    assert ada.unit.app.session is session
    roll_on(ada, host)
