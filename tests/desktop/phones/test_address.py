"""Where phones are listened for. The adapters are made up, and only loopback is ever opened."""

import socket
from contextlib import closing
from urllib.parse import urlsplit

import ifaddr
import pytest

from tabledial.errors import Problem
from tabledial.phones import address
from tests.rig.desktop.callers import Caller, call
from tests.rig.desktop.desk import tabledial
from tests.rig.desktop.lobby import Evening

NO_NETWORK = {"lo": "127.0.0.1", "cable": "169.254.3.4", "six": ("fe80::1", 0, 2)}


def pretend(monkeypatch, **adapters):
    made = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: made)
    monkeypatch.setattr(socket, "socket", None)  # so nothing can be sent


@pytest.mark.parametrize(
    ("adapters", "likeliest_first"),
    [
        (
            {"docker0": "172.17.0.1", "tun0": "10.8.0.2", "wlp2s0": "10.0.0.7"},
            "wlp2s0 tun0 docker0",
        ),
        (
            {"eth0": "192.168.0.3", "wlan0": "172.20.10.2", "br-1f": "192.168.49.1"},
            "wlan0 eth0 br-1f",
        ),
        (
            {"Hyper-V Virtual Ethernet": "192.168.80.1", "Realtek": "10.1.1.4"},
            "Realtek Hyper-V Virtual Ethernet",
        ),
        (
            {"en0": "192.0.0.2", "utun3": "100.64.0.9", "docs": "192.0.2.5", "en5": "10.0.0.2"},
            "en5",
        ),
    ],
)
def test_the_likeliest_network_is_first_and_none_is_offered_that_no_phone_is_on(
    monkeypatch, adapters, likeliest_first
):
    pretend(monkeypatch, **NO_NETWORK, **adapters)
    assert " ".join(address.networks().values()) == likeliest_first


def test_with_none_it_says_to_join_the_wifi(monkeypatch, tmp_path):
    pretend(monkeypatch, **NO_NETWORK, en0="192.0.0.2")
    with pytest.raises(Problem, match=r"no address on a local network.\nJoin the phones' Wi-Fi"):
        address.Addresses(tmp_path, None)


def test_the_host_picks_another_network_which_outlasts_a_restart(monkeypatch, tmp_path):
    monkeypatch.setattr(address, "networks", lambda: {"127.0.0.2": "wlan0", "127.0.0.3": "eth0"})

    async def scene(session):
        addresses = address.Addresses(tmp_path, None)
        evening = Evening(tmp_path, addresses=addresses)
        link, callers = evening.parts.hosting.link, []
        async with evening.parts.door.open():
            for name in ("Ada", "Bo"):
                callers.append(Caller(session, link()))
                await callers[-1].sit(link(), name)
                if name == "Ada":
                    asked, button = evening.host.tap("Phones").find("127.0.0.3")
                    await evening.room.press(evening.host.seat, asked | button, "pgaaaaaa.aaaaaa.1")
            return [(urlsplit(each.origin).hostname, (await each.ask("/"))[0]) for each in callers]

    assert call(scene) == [("127.0.0.2", 200), ("127.0.0.3", 200)]
    with closing(address.Addresses(tmp_path, None)) as again:
        assert again.chosen.startswith("127.0.0.3:")


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("laptop", "not an IPv4 address"),
        ("", "not an IPv4 address"),
        ("::1", "not an IPv4 address"),
        ("0.0.0.0", "No phone can open"),
        ("127.0.0.2:65536", "not a port"),
        ("127.0.0.2:", "not a port"),
    ],
)
def test_a_bad_address_is_named(monkeypatch, tmp_path, given, cause):
    pretend(monkeypatch)
    with pytest.raises(Problem, match=cause):
        address.Addresses(tmp_path, given)


def test_the_port_is_the_same_again_or_the_one_given(tmp_path):
    with closing(address.Addresses(tmp_path, "127.0.0.2")) as first:
        port = first.chosen.partition(":")[2]
        with pytest.raises(Problem, match=f"Port {port} is taken.\nChoose another with --listen"):
            address.Addresses(tmp_path, first.chosen)
    with closing(address.Addresses(tmp_path, "127.0.0.2")) as second:
        assert second.chosen == first.chosen


@pytest.mark.parametrize(
    ("words", "remedy"),
    [
        (["--listen", "127.0.0.2"], "Add --phones"),
        (["--phones", "--listen", "127.0.0.2", "--handhelds", 3], "Leave out --handhelds"),
    ],
)
def test_options_that_do_not_go_together(tmp_path, words, remedy):
    with pytest.raises(Problem, match=remedy):
        tabledial(tmp_path, "play", "--no-browser", *words)
