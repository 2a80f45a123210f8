"""ESP-NOW, without ever waiting for the air."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.drivers.clock import Clock

_EVERYONE = b"\xff" * 6
_CHANNEL = 1
_BUFFER = 16_384  # what six followers can send during the slowest save, and as much again
_MOST_PENDING = 16  # once the driver's own queue is full, a send blocks for up to two seconds
_FRAMING = 83  # in bytes at 1 Mbit/s: the preamble, the headers and the cipher's own
_TRIES = 7  # of a packet that is not acknowledged
_STUCK_MS = 2000


class Antenna:
    def __init__(self, network: "Any", espnow: "Any", time: "Any", clock: "Clock") -> None:
        self.is_on = False
        self._wlan = network.WLAN(network.WLAN.IF_STA)
        self._espnow = espnow.ESPNow()
        self._time = time
        self._now = clock.now
        self._marked = 0
        self._gone_at = 0  # by when all that was sent should have left
        self._missed = 0  # callbacks that have been given up on
        self._answered = -1  # how many had come by then
        # The sender, the packet, its strength and its time. A longer one would empty the buffer.
        self._received: list[Any] = [None, bytearray(espnow.MAX_DATA_LEN), 0, 0]
        self.address: bytes = self._wlan.config("mac")

    def switch_on(self) -> None:
        self.switch_off()  # a soft reset leaves Wi-Fi as it was
        self._wlan.active(True)
        self._wlan.config(channel=_CHANNEL, pm=self._wlan.PM_NONE)
        self._espnow.config(rxbuf=_BUFFER)
        self._espnow.active(True)
        self._espnow.add_peer(_EVERYONE)
        self.is_on = True

    def switch_off(self) -> None:
        self._espnow.active(False)
        self._wlan.active(False)
        self.is_on = False

    def use_master_key(self, key: bytes) -> None:
        self._espnow.set_pmk(key)

    def befriend(self, address: bytes, key: bytes) -> None:
        self._espnow.add_peer(address, key)

    def forget(self, address: bytes) -> None:
        self._espnow.del_peer(address)

    def has_packet(self) -> bool:
        return bool(self._espnow.any())

    def take(self) -> "tuple[bytes, bytes, int] | None":
        """The sender, which anyone can feign, the packet, and its strength in dBm."""
        try:
            size = self._espnow.recvinto(self._received, 0)  # 0 if Wi-Fi has only begun to write it
        except ValueError:  # it was half written, and the buffer has been emptied
            size = 0
        sender, packet, strength, _ = self._received
        taken = bytes(packet)
        packet[:] = bytes(len(packet))  # it may be a seal, and this buffer outlasts Ctrl-C
        return (sender, taken, strength) if size else None

    def send(self, address: bytes, packet: bytes) -> int:
        """Returns its milliseconds in the air. What is dropped here is sent again later."""
        airtime = (len(packet) + _FRAMING) * 8 // 1000
        if self.pending() < _MOST_PENDING:
            self._gone_at = max(self._gone_at, self._now()) + _TRIES * (airtime + 1)
            try:
                self._espnow.send(address, packet, False)
            except OSError as error:
                if "NO_MEM" not in str(error):
                    raise
        return airtime

    def broadcast(self, packet: bytes) -> None:
        """Never encrypted."""
        self.send(_EVERYONE, packet)

    def pending(self) -> int:
        """A callback may never come. One that is overdue is given up on, while others do come."""
        sent, answered = self._espnow.stats()[:2]
        owed: int = sent - answered
        is_overdue = self._now() > self._gone_at and answered != self._answered
        if owed < self._missed or (owed > self._missed and is_overdue):
            self._missed, self._answered = owed, answered
        return owed - self._missed

    def is_stuck(self) -> bool:
        """Whether none comes any more, which only switching it off will mend."""
        is_silent = self.is_on and self._now() > self._gone_at + _STUCK_MS
        return is_silent and self.pending() >= _MOST_PENDING

    def mark_time(self) -> None:
        self._marked = self._time.ticks_us()

    def keep_time(self, step_us: int) -> None:
        """Wait until a whole number of steps has passed since the mark."""
        passed = self._time.ticks_diff(self._time.ticks_us(), self._marked)
        self._time.sleep_us(step_us - passed % step_us)
