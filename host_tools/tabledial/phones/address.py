"""Where the phones reach this computer. Finding that out sends nothing to anyone."""

import socket
from ipaddress import IPv4Address
from pathlib import Path

import ifaddr

from tabledial.errors import Problem
from tabledial.web.listening import listen

_EXAMPLE = "such as --listen 192.168.1.20, or with a port, --listen 192.168.1.20:8000"


def listen_for_phones(data: Path, given: str | None) -> socket.socket:
    host, port = (on_the_local_network(), None) if given is None else _read(given)
    return listen(data, "phones", port, host, "--listen")


def on_the_local_network() -> str:
    found = {
        each.ip: adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and _is_local(IPv4Address(each.ip))
    }
    if not found:
        raise Problem(
            "This computer has no address on a local network.",
            "Join the phones' Wi-Fi, or a phone's hotspot. Or name an address with --listen.",
        )
    if len(found) > 1:
        listed = ", ".join(f"{address} ({name})" for address, name in found.items())
        raise Problem(
            f"This computer is on several networks: {listed}.",
            "Give --listen the address of the one that the phones are on, usually the Wi-Fi.",
        )
    return next(iter(found))


def _is_local(address: IPv4Address) -> bool:
    return address.is_private and not (address.is_loopback or address.is_link_local)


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
