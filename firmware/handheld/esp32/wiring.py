"""The parts that are wired otherwise on an ESP32-S3 than on a Pico."""

import select
import sys
import time

import espnow
import machine
import network

from handheld.boards.s3pico import CELLS, RING_PIN
from handheld.drivers.antenna import Antenna
from handheld.esp32.drivers import CountedKnob, PacedUsb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from handheld.cells.wiring import Cells
    from handheld.drivers.clock import Clock

_GLITCH_NS = 12_000  # about the longest that the counter can ignore


def parts(
    a: machine.Pin, b: machine.Pin, clock: "Clock", cells: "Cells | None"
) -> tuple[CountedKnob, PacedUsb, Antenna]:
    knob = CountedKnob(machine.Encoder(0, a, b, phases=4, filter_ns=_GLITCH_NS), a, b)
    antenna = Antenna(network, espnow, time, clock)
    if cells:  # the radio's next poll switches it on again
        cells.sleepers.append(lambda _is_asleep: antenna.switch_off())
        cells.nap_by(_holding([machine.Pin(CELLS["ring_power"]), machine.Pin(RING_PIN)]))
    return knob, PacedUsb(sys.stdin, sys.stdout, select, clock), antenna


def _holding(pins: "list[Any]") -> "Callable[[int], None]":
    """A pin floats in light sleep unless it is held, and the ring's boost would then come on."""

    def nap(ms: int) -> None:
        try:
            for pin in pins:
                pin.init(machine.Pin.OUT, hold=True)  # which the stubs do not know of
            machine.lightsleep(ms)
        finally:  # a hold outlasts Ctrl-C
            for pin in pins:
                pin.init(machine.Pin.OUT, hold=False)

    return nap
