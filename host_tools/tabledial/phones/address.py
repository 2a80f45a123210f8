"""Where the phones reach this computer. Finding that out sends nothing to anyone."""

import re
import socket
from collections.abc import Callable
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network
from pathlib import Path

import ifaddr
from yarl import URL

from tabledial.errors import Problem
from tabledial.web.listening import HOST, listen

_EXAMPLE = "such as --listen 192.168.1.20, or with a port, --listen 192.168.1.20:8000"
# A router or a hotspot gives out only these, the likeliest first.
_HOMES = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_SITE = re.compile(r"[\w-]+(\.[\w-]+)*|[0-9a-f:]+")
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|wlan", re.IGNORECASE)
_MADE_UP = re.compile(
    r"^(docker|br-|bridge|veth|virbr|lx[cd]|podman|cni|u?tun|tap|wg|ppp|ipsec|zt)"
    r"|virtual|vmnet|vmware|vbox|hyper-v|vpn|wireguard|wintun|tailscale|zerotier",
    re.IGNORECASE,
)


class Addresses:
    """The one that the link names. Any that was chosen before still serves those who used it."""

    def __init__(self, data: Path, given: str | None, url: str | None = None) -> None:
        """`url` is where the Host's proxy is reached, which is then also listened for."""
        self.url = "" if url is None else _origin(url)
        self._data, self._note = data, data / "ports" / "phones-address"
        self._is_given = given is not None
        self.listeners: dict[str, socket.socket] = {}  # by "address:port"
        self.on_listening: Callable[[socket.socket], object] = lambda _: None
        host, port = (self._likeliest(), None) if given is None else _read(given)
        self.chosen = self.for_proxy = self._listen(host, port)
        if self.url and host != HOST:  # which is the only address that Tailscale Serve takes
            self.for_proxy = self._listen(HOST, self.listeners[self.chosen].getsockname()[1])

    def origin_of(self, host: str) -> str:
        """Of the pages that a request with that Host header is from, or "" for a stranger's."""
        if self.url == f"https://{host}":
            return self.url
        return f"http://{host}" if {host, f"{host}:80"} & self.listeners.keys() else ""

    def others(self) -> list[tuple[str, str]]:
        """Each with the name of its network."""
        now = self.chosen.partition(":")[0]
        return [] if self._is_given else [each for each in networks().items() if each[0] != now]

    def choose(self, host: str) -> None:
        known = (each for each in self.listeners if each.partition(":")[0] == host)
        self.chosen = next(known, "") or self._listen(host, None)
        with suppress(OSError):
            self._note.write_text(host)

    def close(self) -> None:
        for listener in self.listeners.values():
            listener.close()

    def _listen(self, host: str, port: int | None) -> str:
        listener = listen(self._data, "phones", port, host, "--listen")
        address = "{}:{}".format(*listener.getsockname())
        self.listeners[address] = listener
        self.on_listening(listener)
        return address

    def _likeliest(self) -> str:
        """The one that the Host last chose, if this computer still has it."""
        if not (found := networks()):
            if self.url:
                return HOST
            raise Problem(
                "This computer has no address on a local network.",
                "Join the phones' Wi-Fi, or a phone's hotspot. Or name an address with --listen.",
            )
        with suppress(OSError, ValueError):
            if (last := self._note.read_text()) in found:
                return last
        return next(iter(found))


def networks() -> dict[str, str]:
    """Their names by this computer's address, the likeliest first."""
    found = sorted(
        (bool(_MADE_UP.search(name)), not _WIRELESS.search(name), rank, each.ip, name)
        for adapter in ifaddr.get_adapters()
        for name in [adapter.nice_name]
        for each in adapter.ips
        for rank, home in enumerate(_HOMES)
        if isinstance(each.ip, str) and IPv4Address(each.ip) in home
    )
    return {address: name for *_, address, name in found}


def _read(given: str) -> tuple[str, int | None]:
    host, colon, port = given.strip().partition(":")
    try:
        address = IPv4Address(host)
    except ValueError:
        raise Problem(f"“{given}” is not an IPv4 address.", f"Give one {_EXAMPLE}.") from None
    if address.is_unspecified or address.is_multicast or address.is_reserved:
        raise Problem(f"No phone can open {host}.", f"Give this computer's address, {_EXAMPLE}.")
    if colon and not (port.isdecimal() and len(port) <= 5 and int(port) < 1 << 16):
        raise Problem(f"“{port}” is not a port.", "A port is a number up to 65535.")
    return host, int(port) if colon else None


def _origin(given: str) -> str:
    """As a browser will write it."""
    remedy = "Give the proxy's address, such as --url https://table.example.org."
    if not given.strip().lower().startswith("https://"):
        raise Problem("The address must begin with https://, or anyone could read a bid.", remedy)
    try:
        url = URL(given.strip())
        is_sound = _SITE.fullmatch(url.raw_host or "") and url.port
    except ValueError:
        is_sound = None
    if not is_sound:
        raise Problem(f"“{given}” is not a web address.", remedy)
    if url.path_qs not in ("", "/") or url.fragment or url.user:
        raise Problem("The phones' pages need a whole site, with nothing after its name.", remedy)
    return str(url.origin())
