"""`machine`, `neopixel`, `time` and `os.urandom` for the unix port.

They hold no model of anything. Each write goes down a pipe to the simulated board, and each sleep
asks it for the time and for what the pins and UARTs did meanwhile.
"""

import json
import os
import random
import struct
import sys
from binascii import unhexlify

_PERIOD = 1 << 30


class Uname:
    machine = "Unix port with no chip"


class Wire:
    def __init__(self, incoming, outgoing):
        self._incoming, self._outgoing = incoming, outgoing
        self._header = bytearray(16)
        self.now = 0
        self.levels = {}
        self.handlers = {}
        self.microvolts = {}
        self.has_packet, self.radio_reply = False, b""
        self.received = [b"", b"", b""]
        self.idle = [True, True, True]
        self.on_identify = lambda: None
        self.names = {}  # what a test's question may refer to

    def tell(self, verb, number, data=b""):
        """It allocates nothing, as a chip writes to its flash however full its heap is."""
        struct.pack_into("8sii", self._header, 0, verb, number, len(data))
        self._outgoing.write(self._header)
        self._outgoing.write(data)

    def sleep(self, ms, verb=b"sleep"):
        self.tell(verb, ms)
        while True:
            verb, number, data = self._incoming.readline().split(b" ")
            number, data = int(number), unhexlify(data[:-1])
            if verb == b"wake":
                self.now, self.idle = number, data
                return
            if verb == b"pin":
                self.levels[number] = data[0]
                if number in self.handlers:
                    self.handlers[number](None)
            elif verb == b"adc":
                self.microvolts[number] = int(data)
            elif verb == b"radio":
                self.has_packet, self.radio_reply = bool(number), data
            elif verb == b"uart":
                self.received[number] += data
            else:
                self.tell(b"answer", 0, json.dumps(eval(data, self.names)).encode())


def install(wire, unit, seed, is_esp32=False):
    class Pin:
        IN, OUT, PULL_UP, IRQ_FALLING, IRQ_RISING = 0, 1, 1, 4, 8

        def __init__(self, number, mode=0, pull=0, value=None):
            self.number = number
            self.value(value)

        def value(self, level=None):
            if level is not None:
                wire.tell(b"pin", self.number, bytes([level]))
            return wire.levels.get(self.number, 1)

        def init(self, mode, *, hold):
            if not is_esp32:
                raise TypeError("extra keyword arguments given")
            wire.tell(b"hold", self.number, b"\1" if hold else b"\0")

        def irq(self, handler, trigger, hard):
            import micropython

            def without_allocating(pin):
                micropython.heap_lock()  # as in a real hard interrupt
                handler(pin)
                micropython.heap_unlock()

            wire.handlers[self.number] = without_allocating

    class I2C:
        def __init__(self, bus, sda, scl, freq):
            self.freq = freq

        def writeto(self, address, data):
            self.writevto(address, [data])

        def writevto(self, address, parts):
            wire.tell(b"i2c", self.freq, bytes([address]) + b"".join(map(bytes, parts)))

    class SPI:
        def __init__(self, bus, baudrate, sck, mosi, miso):
            self.baudrate = baudrate

        def write(self, data):
            wire.tell(b"spi", self.baudrate, data)

    class UART:
        def __init__(self, number, baud, tx, rx, rxbuf, txbuf):
            self.number = number
            self.buffers = bytearray(rxbuf + txbuf)  # on a Pico these come out of the heap too
            wire.tell(b"open", number, json.dumps([baud, rxbuf, txbuf]).encode())

        def any(self):
            return len(wire.received[self.number])

        def read(self, size):
            data = wire.received[self.number]
            wire.received[self.number] = data[size:]
            return data[:size]

        def write(self, data):
            wire.tell(b"uart", self.number, data)

        def txdone(self):
            return wire.idle[self.number]

    class ADC:
        def __init__(self, pin):
            self.number = pin.number

        def read_u16(self):
            return wire.microvolts[self.number] // 1000 * 65535 // 3300

    class CalibratedADC(ADC):
        def read_uv(self):
            return wire.microvolts[self.number]

    class Encoder:
        def __init__(self, unit, a, b, phases, filter_ns):
            self.count = 0
            wire.handlers[a.number] = lambda _: self.step(a.value() != b.value())
            wire.handlers[b.number] = lambda _: self.step(a.value() == b.value())

        def step(self, is_upward):
            self.count += 1 if is_upward else -1

        def value(self):
            return self.count

    class NeoPixel:
        def __init__(self, pin, count, timing):
            self.pin, self.buf = pin, bytearray(3 * count)

        def write(self):
            wire.tell(b"leds", self.pin.number, self.buf)

    def unique_id():
        wire.on_identify()
        return bytes([unit])

    random.seed(seed)
    parts = {"Pin": Pin, "I2C": I2C, "SPI": SPI, "UART": UART, "ADC": ADC}
    if is_esp32:
        del Pin.irq
        parts.update(ADC=CalibratedADC, Encoder=Encoder)
        import radio_stand_ins

        for name, members in radio_stand_ins.modules(wire).items():
            _module(name, **members)
    _module("machine", unique_id=unique_id, lightsleep=lambda ms: wire.sleep(ms, b"nap"), **parts)
    _module("neopixel", NeoPixel=NeoPixel)
    _module(
        "time",
        ticks_ms=lambda: (wire.now - 5000) % _PERIOD,
        ticks_diff=lambda a, b: (a - b + _PERIOD // 2) % _PERIOD - _PERIOD // 2,
        sleep_ms=wire.sleep,
        ticks_us=lambda: wire.now % 1_000_000 * 1000,
        sleep_us=lambda us: wire.sleep(us // 1000),
    )
    files = {
        name: getattr(os, name) for name in ("listdir", "mkdir", "remove", "rename", "statvfs")
    }
    _module(
        "os",
        urandom=lambda size: bytes(random.getrandbits(8) for _ in range(size)),
        uname=lambda: Uname,
        **files,
    )


def _module(name, **members):
    class Module:
        pass

    module = sys.modules[name] = Module()
    for member, value in members.items():
        setattr(module, member, value)
