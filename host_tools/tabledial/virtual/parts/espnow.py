"""MicroPython's `espnow` and `network`, as far as the firmware uses them, over the simulated air.

docs/testing.md gives its sources and what it assumes.
"""

import heapq
from collections import deque
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from tabledial.virtual.parts.air import TRIES, Aerial, Packet

MAX_DATA_LEN = 1470
ADDR_LEN, KEY_LEN = 6, 16
MAX_TOTAL_PEER_NUM, MAX_ENCRYPT_PEER_NUM = 20, 6
QUEUE = 32  # packets that the driver holds before it has no memory
_OVERHEAD = 14  # bytes of the buffer for each packet
_HEADER = _OVERHEAD - ADDR_LEN
_USUAL_MASTER_KEY = b"the same for all"
_SEND_TIMEOUT_MS = 2000
_ERRORS = ("NOT_INIT", "ARG", "NO_MEM", "FULL", "NOT_FOUND", "INTERNAL", "EXIST", "IF", "CHAN")
_FIRST_ERROR = 0x3065


def address_of(unit_id: bytes) -> bytes:
    return b"\x02" + unit_id[-5:].rjust(5, b"\0")


def modules(
    aerial: Aerial, address: bytes, spend: Callable[[float], None]
) -> dict[str, SimpleNamespace]:
    """As after power-on. `spend` lets the board's time pass."""
    aerial.address = address
    aerial.tune(None)
    radio, station = ESPNow(aerial, spend), Station(aerial)

    def wlan(_interface: int) -> Station:
        return station

    vars(wlan)["IF_STA"] = 0
    return {
        "espnow": SimpleNamespace(ESPNow=lambda: radio, MAX_DATA_LEN=MAX_DATA_LEN),
        "network": SimpleNamespace(WLAN=wlan),
    }


class Station:
    PM_NONE = 0

    def __init__(self, aerial: Aerial) -> None:
        self._aerial = aerial

    def active(self, flag: bool | None = None) -> bool:
        if flag is not None and flag != self.active():
            self._aerial.tune(1 if flag else None)
        return self._aerial.channel is not None

    def config(self, name: str = "", channel: int | None = None, pm: int = 0) -> bytes | None:
        if channel is not None:
            if not self.active():
                raise OSError("Wifi Not Started")
            self._aerial.tune(channel)
        if name not in ("", "mac"):
            raise ValueError("unknown config param")
        return self._aerial.address if name else None


class ESPNow:
    def __init__(self, aerial: Aerial, spend: Callable[[float], None]) -> None:
        self._aerial = aerial
        self._spend = spend
        self._rxbuf = 2 * (_OVERHEAD + MAX_DATA_LEN)
        self._free: int | None = None  # of the buffer, while it is active
        self._buffer: deque[tuple[bytes, bytes, int, int]] = deque()
        self._master_key = _USUAL_MASTER_KEY
        self._peers: dict[bytes, bytes] = {}  # each one's local key, if it has one
        self._leaving: deque[tuple[float, bool]] = deque()  # when each is done, and how
        self._sent = self._responses = self._failures = self._received = self._dropped = 0

    def active(self, flag: bool | None = None) -> bool:
        if flag is not None and flag != self.active():
            self._take_in()
            self._free, self._master_key = self._rxbuf - 1 if flag else None, _USUAL_MASTER_KEY
            self._sent = self._responses
            for held in (self._buffer, self._peers, self._leaving):
                held.clear()
        return self._free is not None

    def config(self, *, rxbuf: int) -> None:
        """It takes effect when the module is next made active."""
        self._rxbuf = rxbuf

    def set_pmk(self, key: bytes) -> None:
        key = _sized(key, KEY_LEN)
        self._catch_up()
        self._master_key = key

    def add_peer(self, address: bytes, lmk: bytes = b"") -> None:
        address, key = _sized(address, ADDR_LEN), _sized(lmk, KEY_LEN) if lmk else b""
        self._catch_up()
        if key and address[0] & 1:
            raise _error("ARG")
        if address in self._peers:
            raise _error("EXIST")
        encrypted = sum(map(bool, self._peers.values()))
        if len(self._peers) == MAX_TOTAL_PEER_NUM or (key and encrypted == MAX_ENCRYPT_PEER_NUM):
            raise _error("FULL")
        self._peers[address] = key

    def del_peer(self, address: bytes) -> None:
        address = _sized(address, ADDR_LEN)
        self._catch_up()
        if self._peers.pop(address, None) is None:
            raise _error("NOT_FOUND")

    def send(self, address: bytes, data: bytes, sync: bool = True) -> bool:
        address, aerial = _sized(address, ADDR_LEN), self._aerial
        self._catch_up()
        if len(data) > MAX_DATA_LEN:
            raise _error("ARG")
        if address not in self._peers:
            raise _error("NOT_FOUND")
        if aerial.channel is None:
            raise _error("IF")
        self._wait_for_room()
        key = self._peers[address]
        keys = (self._master_key, key) if key else None
        packet = Packet(aerial.address, address, bytes(data), keys, aerial.channel)
        start = self._leaving[-1][0] if self._leaving else aerial.now()
        is_heard = aerial.air.carry(packet, start, aerial) if aerial.air else packet.is_for_many()
        end = start + packet.airtime() * (1 if is_heard else TRIES)
        self._leaving.append((end, is_heard))
        self._sent += 1
        if sync:
            self._spend(end - aerial.now())
        return is_heard or not sync

    def any(self) -> bool:
        self._catch_up()
        return bool(self._buffer)

    def recvinto(self, into: list[Any], timeout_ms: int) -> int:
        if not self.any():
            self._spend(timeout_ms)
        if not self.any() or self._free is None:
            return 0
        written, self._aerial.half_written = self._aerial.half_written, 0
        if 0 < written < _HEADER:
            return 0
        if written:
            self._free += sum(_OVERHEAD + len(data) for _, data, _, _ in self._buffer)
            self._buffer.clear()
            raise ValueError("ESPNow.recv(): buffer error")
        sender, data, strength, time = self._buffer.popleft()
        self._free += _OVERHEAD + len(data)
        into[0], into[1][:] = sender, data
        if len(into) >= 4:
            into[2:4] = strength, time
        return len(data)

    def stats(self) -> tuple[int, int, int, int, int]:
        self._take_in()
        self._count_responses()
        return self._sent, self._responses, self._failures, self._received, self._dropped

    def _wait_for_room(self) -> None:
        self._count_responses()
        if len(self._leaving) >= QUEUE:
            wait = self._leaving[0][0] - self._aerial.now()
            self._spend(min(wait, _SEND_TIMEOUT_MS))
            if wait > _SEND_TIMEOUT_MS:
                raise _error("NO_MEM")

    def _count_responses(self) -> None:
        while self._leaving and self._leaving[0][0] <= self._aerial.now():
            _, is_heard = self._leaving.popleft()
            if self._aerial.callbacks_to_miss:
                self._aerial.callbacks_to_miss -= 1
            else:
                self._responses += 1
                self._failures += not is_heard

    def _catch_up(self) -> None:
        if self._free is None:
            raise _error("NOT_INIT")
        if self._aerial.incoming:
            self._take_in()

    def _take_in(self) -> None:
        """All of these were acknowledged. A plain one is taken whoever it claims to be from."""
        incoming, now = self._aerial.incoming, self._aerial.now()
        while incoming and incoming[0][0] <= now:
            time, _, packet, strength = heapq.heappop(incoming)
            is_legible = packet.keys in (None, (self._master_key, self._peers.get(packet.sender)))
            if self._free is None or not is_legible:
                continue
            if _OVERHEAD + len(packet.data) >= self._free:
                self._dropped += 1
            else:
                self._free -= _OVERHEAD + len(packet.data)
                self._received += 1
                self._buffer.append((packet.sender, packet.data, strength, int(time)))


def _sized(data: bytes, size: int) -> bytes:
    if len(data) != size:
        raise ValueError("invalid buffer length")
    return bytes(data)


def _error(name: str) -> OSError:
    return OSError(-(_FIRST_ERROR + _ERRORS.index(name)), "ESP_ERR_ESPNOW_" + name)
