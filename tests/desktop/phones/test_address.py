"""Where phones are listened for. The adapters are made up, and only loopback is ever opened."""

import socket

import ifaddr
import pytest

from tabledial.errors import Problem
from tabledial.phones import address
from tests.rig.desktop.desk import tabledial

NO_NETWORK = {"lo": "127.0.0.1", "cable": "169.254.3.4", "six": ("fe80::1", 0, 2)}


def pretend(monkeypatch, **adapters):
    made = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: made)
    monkeypatch.setattr(socket, "socket", None)  # so nothing can be sent


def test_the_one_local_address_is_taken(monkeypatch):
    pretend(monkeypatch, **NO_NETWORK, wlan0="192.168.1.20")
    assert address.on_the_local_network() == "192.168.1.20"


def test_with_none_it_says_to_join_the_wifi(monkeypatch):
    pretend(monkeypatch, **NO_NETWORK)
    with pytest.raises(Problem, match=r"no address on a local network.\nJoin the phones' Wi-Fi"):
        address.on_the_local_network()


def test_with_several_it_lists_them(monkeypatch):
    pretend(monkeypatch, wlan0="192.168.1.20", docker0="172.17.0.1")
    with pytest.raises(Problem, match=r"1.20 \(wlan0\), 172.17.0.1 \(docker0\).\nGive --listen"):
        address.on_the_local_network()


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
        address.listen_for_phones(tmp_path, given)


def test_the_port_is_the_same_again_or_the_one_given(tmp_path):
    with address.listen_for_phones(tmp_path, "127.0.0.2") as first:
        host, port = first.getsockname()
        with pytest.raises(Problem, match=f"Port {port} is taken.\nChoose another with --listen"):
            address.listen_for_phones(tmp_path, f"{host}:{port}")
    with address.listen_for_phones(tmp_path, "127.0.0.2") as second:
        assert second.getsockname() == ("127.0.0.2", port)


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
