"""Where MicroPython's esp32 port differs from its rp2 port, as its source has it."""

from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from tabledial.virtual.board import USB_BUFFER, Board
from tabledial.virtual.parts import espnow

STALL_MS = 500
_FIFO = 128  # bytes
_BYTE_MS = 10_000 / 115_200
_TICK_MS = 10
_TICKS_PERIOD = 1 << 30


def adapt(modules: dict[str, Any], board: Board, unit_id: bytes) -> None:
    """Changes the stand-ins for a Pico's modules into an ESP32's."""
    machine, open_uart = modules["machine"], modules["machine"].UART

    def uart(number: int, baud: int, **options: Any) -> object:
        if number == 0:
            raise ValueError("REPL UART buffer size is fixed")
        return open_uart(number, baud, **options)

    def adc(pin: Any) -> SimpleNamespace:
        return SimpleNamespace(read_uv=lambda: 1000 * int(board.millivolts(pin.number)))

    def init(pin: Any, _mode: int, *, hold: bool) -> None:
        (board.held.add if hold else board.held.discard)(pin.number)

    machine.Pin.init = init
    del machine.Pin.irq  # it has no `hard`, and a soft interrupt may be dropped
    machine.UART, machine.ADC = uart, adc
    machine.Encoder = lambda _unit, a, b, phases, filter_ns: _Encoder(board, a.number, b.number)
    modules["sys"].stdout = SimpleNamespace(
        buffer=SimpleNamespace(write=_writer(board)), ready=lambda: True
    )
    modules.update(espnow.modules(board.aerial, espnow.address_of(unit_id), board.spend))

    def microseconds() -> int:
        return round(1000 * board.now)

    modules["time"].ticks_us = lambda: microseconds() % _TICKS_PERIOD
    modules["time"].sleep_us = lambda us: board.spend((microseconds() + us) / 1000 - board.now)


class _Encoder:
    """With phases=4: A falling while B is high counts up, and so does B falling while A is low."""

    def __init__(self, board: Board, a: int, b: int) -> None:
        self._count = 0
        board.counters[a] = lambda: self._step(board.level(a) != board.level(b))
        board.counters[b] = lambda: self._step(board.level(a) == board.level(b))

    def value(self) -> int:
        return self._count

    def _step(self, is_upward: bool) -> None:
        self._count += 1 if is_upward else -1


def _writer(board: Board) -> Callable[[bytes], int]:
    """All goes to a UART, whose FIFO is waited for a tick at a time, and then to USB."""
    empty_at = 0.0

    def write(data: bytes) -> int:
        nonlocal empty_at
        empty_at = max(empty_at, board.now) + len(data) * _BYTE_MS
        while empty_at - board.now > _FIFO * _BYTE_MS:
            board.spend(_TICK_MS)
        if len(board.usb_out) < USB_BUFFER:
            board.usb_out.extend(data)
        else:
            board.spend(STALL_MS)
        return len(data)

    return write
