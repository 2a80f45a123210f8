"""What someone else in the room learns from the simulated air, and what stray packets do."""

import random

import pytest

from handheld.radio.key import Key
from handheld.radio.radio import Radio
from tablecore.protocol import frames, replication
from tabledial.virtual.parts.air import Packet
from tests.rig.network.airwaves import Room, secret_of
from tests.rig.network.chain_play import seated

EVERYONE = b"\xff" * 6


def legible(packet):
    """All that a listener with no key learns."""
    return packet.sender, packet.receiver, len(packet.data) if packet.keys else packet.data


def overheard(way, bidder):
    """From before the dial opens until well after one seal. Only the knob's direction differs."""
    room = Room(loss=0.1)
    host, ada, bo = seated(room.table(3), ("Ada", "Bo") if bidder else ("Zoë", "Bo"))
    heard = room.overhear()
    host.arrange("declare", [[1, 0, 1, 0, 0, 0], [2, 1, 1, 0, 0, 0]])
    player = (host, ada)[bidder]
    player.wait(1500)
    player.turn(1)
    for _ in range(4):
        player.turn(way)
    bid = player.lines()[2]
    player.hold()
    player.wait(2000)
    assert bo.node.round()[1] == [0]
    return bid, [(round(time, 3), legible(packet)) for time, packet in heard]


@pytest.mark.slow
@pytest.mark.parametrize("bidder", [0, 1], ids=["the keeper", "a follower"])
@pytest.mark.usefixtures("every_pass")
def test_two_bids_are_the_same_on_the_air_to_the_byte_and_the_microsecond(bidder):
    (one, first), (other, second) = overheard(1, bidder), overheard(-1, bidder)
    assert one != other
    assert len(first) > 60
    assert first == second


@pytest.mark.usefixtures("every_pass")
def test_without_even_redraws_their_timing_would_differ(monkeypatch):
    monkeypatch.setattr(Radio, "after_redraw", lambda radio: None)
    assert overheard(1, 1)[1] != overheard(-1, 1)[1]


def test_every_frame_goes_encrypted_to_one_handheld_and_each_session_has_its_own_key(room):
    heard = room.overhear()
    _, ada = room.table(2)
    ada.reboot()
    ada.expect("2 linked")
    packets = [packet for _, packet in heard]
    assert all(b"TD1" not in packet.data for packet in packets if not packet.keys)
    assert all(bool(packet.keys) != packet.is_for_many() for packet in packets)
    keys = {key for packet in packets if packet.keys for key in packet.keys}
    assert len(keys) == 3
    assert secret_of("ours") not in keys


def standing(players):
    return [
        (each.table.count, each.node.role(), each.node.claims(), each.node.round(), each.screen())
        for each in players
    ]


def play_again(room, packets, players):
    before = standing(players)
    for packet in packets:
        room.air.carry(packet, players[0].board.now)
        players[0].wait(5)
        assert [each.node.claims() for each in players] == [each[2] for each in before]
    players[0].wait(500)
    assert standing(players) == before


def test_old_packets_change_nothing_before_or_after_a_restart(room):
    heard = room.overhear()
    host, ada, bo = seated(room.table(3))
    host.arrange("declare", [[1, 0, 1, 0, 0, 0], [2, 1, 1, 0, 0, 0]])
    host.wait(1000)
    ada.seal(4)
    ada.press("back")
    host.wait(500)
    old = [packet for _, packet in heard]
    assert any(b'"do"' in packet.data for packet in old)
    play_again(room, old, [host, ada, bo])
    bo.unit.power_off()
    host.reboot()
    host.wait(2500)
    play_again(room, old, [host, ada])


def test_a_keeper_that_is_gone_cannot_be_played_back(room):
    heard = room.overhear()
    host, ada = room.table(2)
    host.unit.power_off()
    ada.expect("Link lost")
    play_again(room, [packet for _, packet in heard], [ada])


def test_plain_packets_with_a_peers_address_change_nothing(room):
    players = host, ada = room.table(2)
    rng, foreign = random.Random(0), Key(secret_of("theirs"))
    frame = frames.encode(replication.command_parts("a.b.1", ["roll", "2d6"])[0])
    packets = []
    for sender, receiver in ((ada, host), (host, ada)):
        source, target = sender.board.aerial.address, receiver.board.aerial.address
        bodies = [frame, b"D\x7f\xff\xff\xff" + frame, b"", bytes(1470)]
        bodies += [bytes([kind]) + rng.randbytes(size) for kind in b"COJD" for size in (0, 8, 41)]
        bodies += [foreign.tagged(body, source) for body in bodies if len(body) < 300]
        packets += [Packet(source, to, body) for body in bodies for to in (target, EVERYONE)]
    taken = host.unit.hardware.antenna._espnow.stats()[3]
    play_again(room, packets, players)
    assert host.unit.hardware.antenna._espnow.stats()[3] - taken > len(packets) // 2


def test_the_radio_is_off_once_the_session_has_ended(room):
    host, _ = room.table(2)
    host.unit.app._end_session()
    assert host.board.aerial.channel is None
    assert not any(host.unit.hardware.antenna._received[1])
