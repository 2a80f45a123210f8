"""The parts that are wired otherwise on an ESP32-S3 than on a Pico."""

import select
import sys
import time

import espnow
import machine
import network

from handheld.drivers.antenna import Antenna
from handheld.esp32.drivers import CountedKnob, PacedUsb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.cells.wiring import Cells
    from handheld.drivers.clock import Clock

_GLITCH_NS = 12_000  # about the longest that the counter can ignore


def knob(a: machine.Pin, b: machine.Pin) -> CountedKnob:
    return CountedKnob(machine.Encoder(0, a, b, phases=4, filter_ns=_GLITCH_NS), a, b)


def usb(clock: "Clock") -> PacedUsb:
    return PacedUsb(sys.stdin, sys.stdout, select, clock)


def antenna(cells: "Cells | None") -> Antenna:
    made = Antenna(network, espnow, time)
    if cells:  # the radio's next poll switches it on again
        cells.sleepers.append(lambda _is_asleep: made.switch_off())
    return made
