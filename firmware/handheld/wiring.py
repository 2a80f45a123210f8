"""The one module that touches the platform. Everything else is handed what it needs."""

import gc
import io
import os
import select
import sys
import time
from binascii import crc32

import machine
import neopixel

from handheld import boards
from handheld.drivers.clock import Clock
from handheld.drivers.flash import Flash
from handheld.drivers.keys import Keys
from handheld.drivers.knob import Knob
from handheld.drivers.link import BAUD, Link
from handheld.drivers.oled import I2cBus, Oled, SpiBus
from handheld.drivers.ring import Ring
from handheld.drivers.usb import Usb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

Pin = machine.Pin
_ROOMY = 64 * 1024


class Hardware:
    def __init__(self, flash: Flash) -> None:
        self.board, controller = boards.installed(flash)
        pins = boards.pins(self.board)
        self.flash = flash
        self.clock = Clock(time.ticks_ms, time.ticks_diff, time.sleep_ms)
        self.oled = Oled(_display_bus(pins), controller or pins.DISPLAY)
        strip = neopixel.NeoPixel(Pin(pins.RING_PIN), 12, timing=pins.RING_TIMING)
        self.ring = Ring(strip, pins.RING_ORDER, pins.RING_PLACES)
        self.knob = Knob(_input(pins.KNOB["a"]), _input(pins.KNOB["b"]), pins.KNOB_EDGES)
        keys = [(name, _input(pins.KEYS[name])) for name in sorted(pins.KEYS)]
        self.keys = Keys(keys + [("push", _input(pins.KNOB["push"]))])
        self.usb = Usb(sys.stdin, sys.stdout, select)
        self.link_in = Link(_uart(pins.LINKS.get("in")))
        self.link_out = Link(_uart(pins.LINKS.get("out")))
        self.unit = "%06x" % (crc32(machine.unique_id()) & 0xFFFFFF)
        self.urandom = os.urandom
        self.platform = sys.version
        self.collect = gc.collect
        self.free_heap = gc.mem_free
        self.modules = sys.modules
        self._spare = 0

    def compact(self) -> None:
        """Collect now, and from now on before garbage has spread over a sixth of what is free."""
        gc.collect()
        self._spare = gc.mem_free()  # kept, as counting takes 6 ms
        self.contain_garbage()

    def contain_garbage(self) -> None:
        if self._spare:  # until it has been counted, main.py's threshold stands
            gc.threshold(self._spare // 6)

    def let_garbage_spread(self) -> None:
        """For now, collect only when the heap is full, if it has room for that."""
        if self._spare > _ROOMY:
            gc.threshold(-1)

    def traceback(self, error: BaseException) -> str:
        text: Any = io.StringIO()
        sys.print_exception(error, text)
        return str(text.getvalue())


def connect() -> Hardware:
    return Hardware(Flash(os, open))


def back_is_held() -> bool:
    back = _input(boards.pins(boards.installed(Flash(os, open))[0]).KEYS["back"])
    time.sleep_ms(1)  # for the pull-up to lift the line
    return not back.value()


def _input(number: int) -> Pin:
    return Pin(number, Pin.IN, Pin.PULL_UP)


def _display_bus(pins: "Any") -> "I2cBus | SpiBus":
    at = pins.DISPLAY_PINS
    if pins.DISPLAY_BUS == "i2c":
        return I2cBus(machine.I2C(at["bus"], sda=Pin(at["sda"]), scl=Pin(at["scl"]), freq=400_000))
    sck, mosi, miso = Pin(at["sck"]), Pin(at["mosi"]), Pin(at["miso"])
    spi = machine.SPI(at["bus"], baudrate=4_000_000, sck=sck, mosi=mosi, miso=miso)
    select_pin, data_pin, reset = (Pin(at[name], Pin.OUT, value=1) for name in ("cs", "dc", "rst"))
    for level in (0, 1):
        reset.value(level)
        time.sleep_ms(1)
    return SpiBus(spi, select_pin, data_pin)


def _uart(at: "dict[str, int] | None") -> "machine.UART | None":
    if at is None:
        return None
    rx = _input(at["rx"])  # an empty socket must read as idle, not as noise
    return machine.UART(at["uart"], BAUD, tx=Pin(at["tx"]), rx=rx, rxbuf=640, txbuf=640)
