"""The stand-in for ESP-NOW, against the sources that docs/testing.md names."""

import pytest

from tabledial.virtual.parts import espnow
from tabledial.virtual.parts.air import Aerial, Air, Packet

KEY, EVERYONE = b"k" * 16, b"\xff" * 6


class Chip:
    def __init__(self, air, number, rxbuf=None):
        self.time = 0.0
        self.address = espnow.address_of(bytes([number]))
        self.aerial = Aerial(lambda: self.time)
        air.add(self.aerial)
        modules = espnow.modules(self.aerial, self.address, self.spend)
        self.wlan, self.now = modules["network"].WLAN(0), modules["espnow"].ESPNow()
        self.wlan.active(True)
        if rxbuf:
            self.now.config(rxbuf=rxbuf)
        self.now.active(True)

    def spend(self, ms):
        self.time += ms

    def read(self):
        self.spend(1000)
        into, found = [None, bytearray(), 0, 0], []
        while self.now.any():
            self.now.recvinto(into, 0)
            found.append((into[0], bytes(into[1])))
        self.strength = into[2]
        return found


@pytest.fixture
def air():
    return Air(0)


@pytest.fixture
def two(air):
    one, other = Chip(air, 1), Chip(air, 2)
    one.now.add_peer(other.address)
    return one, other


def raises(name):
    return pytest.raises(OSError, match="ESP_ERR_ESPNOW_" + name)


def test_it_takes_six_encrypted_peers_and_twenty_in_all(air):
    now = Chip(air, 0).now
    for number in range(20):
        if number == 6:
            with raises("FULL"):
                now.add_peer(espnow.address_of(b"\x77"), KEY)
        now.add_peer(espnow.address_of(bytes([number])), KEY * (number < 6))
    with raises("FULL"):
        now.add_peer(EVERYONE)


def test_its_errors(two):
    one, other = two
    for name, call in (
        ("EXIST", lambda: one.now.add_peer(other.address)),
        ("NOT_FOUND", lambda: one.now.del_peer(EVERYONE)),
        ("NOT_FOUND", lambda: one.now.send(EVERYONE, b"x")),
        ("ARG", lambda: one.now.add_peer(EVERYONE, KEY)),
        ("ARG", lambda: one.now.send(other.address, bytes(1471))),
        ("IF", lambda: one.wlan.active(False) or one.now.send(other.address, b"x")),
        ("NOT_INIT", lambda: one.now.active(False) or one.now.any()),
    ):
        with raises(name) as caught:
            call()
    assert caught.value.args == (-12389, "ESP_ERR_ESPNOW_NOT_INIT")
    with pytest.raises(ValueError, match="invalid buffer length"):
        other.now.set_pmk(b"short")


def test_a_packet_that_the_buffer_has_no_room_for_is_acknowledged_and_dropped(air):
    one, other = Chip(air, 1), Chip(air, 2, rxbuf=1600)
    one.now.add_peer(other.address)
    assert all(one.now.send(other.address, bytes(size)) for size in (1470, 101, 100))
    assert [len(data) for _, data in other.read()] == [1470, 100]
    assert other.now.stats()[3:] == (2, 1)


@pytest.mark.parametrize(("key", "is_read"), [(KEY, True), (b"j" * 16, False), (None, False)])
def test_an_encrypted_packet_is_acknowledged_and_is_read_only_with_its_key(air, key, is_read):
    one, other = Chip(air, 1), Chip(air, 2)
    one.now.add_peer(other.address, KEY)
    if key:
        other.now.add_peer(one.address, key)
    assert one.now.send(other.address, b"x")
    assert other.read() == [(one.address, b"x")] * is_read


def test_a_plain_packet_that_bears_an_encrypted_peers_address_is_taken_as_its_own(air, two):
    one, other = two
    other.now.add_peer(one.address, KEY)
    air.carry(Packet(one.address, other.address, b"x"), 0)
    assert other.read() == [(one.address, b"x")]


def test_wifi_alone_acknowledges_and_a_broadcast_needs_nobody(two):
    one, other = two
    other.now.active(False)
    assert one.now.send(other.address, b"x")
    other.wlan.config(channel=6)
    assert not one.now.send(other.address, b"x")
    assert one.now.send(other.address, b"x", False)
    one.now.add_peer(EVERYONE)
    assert one.now.send(EVERYONE, b"x")
    assert one.now.stats()[:3] == (4, 4, 2)


def test_a_send_waits_only_once_the_queue_is_full(two):
    one, other = two
    for _ in range(espnow.QUEUE):
        one.now.send(other.address, b"x", False)
    assert one.time == 0
    one.now.send(other.address, b"x", False)
    assert one.time > 0


def test_a_packet_that_is_half_written_is_not_there_yet_or_empties_the_buffer(two):
    one, other = two
    for data in (b"a", b"b"):
        one.now.send(other.address, data)
    other.spend(1000)
    other.aerial.half_written = 3
    assert (other.now.any(), other.now.recvinto([None, bytearray()], 0)) == (True, 0)
    other.aerial.half_written = 14
    with pytest.raises(ValueError, match="buffer error"):
        other.read()
    assert other.read() == []


def test_a_missed_callback_is_owed_until_it_is_made_inactive(two):
    one, other = two
    one.aerial.callbacks_to_miss = 1
    one.now.send(other.address, b"a", False)
    one.spend(1000)
    assert (one.now.stats()[:2], other.read()) == ((1, 0), [(one.address, b"a")])
    one.now.active(False)
    assert one.now.stats()[:2] == (0, 0)


def test_the_signal_falls_with_distance_until_nothing_arrives(two):
    one, other = two
    for metres, strength in ((1, -40), (10, -70), (200, 0)):
        other.aerial.metres = metres
        one.now.send(other.address, b"x")
        other.read()
        assert other.strength == strength


def test_the_air_loses_repeats_and_reorders(air):
    one, other = Chip(air, 1), Chip(air, 2, rxbuf=60_000)
    one.now.add_peer(other.address)
    air.loss = air.repeats = air.reordering = 0.1
    for number in range(250):
        one.now.send(other.address, bytes([number]))
    numbers = [data[0] for _, data in other.read()]
    assert 210 < len(set(numbers)) < 240
    assert len(set(numbers)) < len(numbers)
    assert list(dict.fromkeys(numbers)) != sorted(set(numbers))
