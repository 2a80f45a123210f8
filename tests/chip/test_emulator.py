"""The chip harness itself, proved with small programs on a stock image."""

from textwrap import dedent

import pytest

from tests.rig.chip import Chip, ReplError, SerialPort, evaluate, execute, mpremote_transport

IMPORTS = "import machine, os, select, sys, time\nfrom machine import I2C, SPI, UART, Pin\n"


def boot(image, program: str = "", files: dict[str, bytes] | None = None, **options) -> Chip:
    main = (IMPORTS + dedent(program)).encode()
    return Chip(image, {"main.py": main, **(files or {})}, **options)


def at_prompt(image, program: str = "", files: dict[str, bytes] | None = None, **options) -> Chip:
    chip = boot(image, program, files, **options)
    chip.run_until(lambda: b">>> " in chip.usb.received, 2000)
    return chip


def test_files_go_in_come_out_and_survive_resets(image):
    chip = at_prompt(
        image,
        """
        with open("log", "ab") as log:
            log.write(open("a/b/word", "rb").read())
        """,
        {"a/b/word": b"up "},
    )
    # statvfs counts the two blocks of each folder twice.
    assert chip.free_blocks() == evaluate(chip, "os.statvfs('/')[3]") + 4
    execute(chip, "in_ram = 1")
    chip.power_cycle()
    chip.run(300)
    assert chip.files()["log"] == b"up up "
    with pytest.raises(ReplError, match="NameError"):
        evaluate(chip, "in_ram")
    chip.usb_write(b"machine.reset()\x04")
    chip.run(300)
    assert evaluate(chip, "open('log').read()") == "up up up "


def test_the_seed_decides_randomness_and_identity(image):
    def fingerprint(seed):
        chip = at_prompt(image, seed=seed)
        return *evaluate(chip, "(os.urandom(32), machine.unique_id())"), chip.now_ms

    first, again, other = fingerprint(1), fingerprint(1), fingerprint(2)
    assert first == again
    assert len(set(first[0])) > 20
    assert first[0] != other[0] and first[1] != other[1]


def test_i2c_takes_bus_time_and_pins_interrupt_it(image):
    chip = at_prompt(
        image,
        """
        bus = I2C(0, sda=Pin(8), scl=Pin(9), freq=400_000)
        levels = bytearray(b"?" * 41)
        edges = 0
        def record(pin):
            global edges
            levels[edges] = pin()
            edges += 1
        Pin(10, Pin.IN, Pin.PULL_UP).irq(record, Pin.IRQ_RISING | Pin.IRQ_FALLING, hard=True)
    """,
    )
    writes = []

    def spin_during_next_write(address, data):
        writes.append((address, data, chip.now_ms))
        if len(writes) == 1:
            chip.set_pin(10, 1)  # no change, so no edge
            for edge in range(40):
                chip.set_pin_at(chip.now_ms + 1 + edge / 2, 10, edge % 2)

    chip.on_i2c = spin_during_next_write
    execute(chip, "bus.writeto(0x3C, b'ab'); bus.writevto(0x3C, (b'@', bytes(1024)))")
    assert [write[:2] for write in writes] == [(0x3C, b"ab"), (0x3C, b"@" + bytes(1024))]
    assert 1026 * 9 / 400 < writes[1][2] - writes[0][2] < 27
    assert evaluate(chip, "bytes(levels)") == b"\0\1" * 20 + b"?"


def test_only_the_display_answers_on_i2c(image):
    chip = at_prompt(image, "bus = I2C(0, sda=Pin(8), scl=Pin(9))")
    assert evaluate(chip, "bus.scan()") == [0x3C]
    with pytest.raises(ReplError, match="EIO"):
        execute(chip, "bus.writeto(0x3D, b'a')")
    assert evaluate(chip, "bus.writeto(0x3C, b'abc')") == 3


def test_spi_bytes_come_with_their_control_pins(image):
    chip = at_prompt(
        image,
        """
        bus = SPI(1, 1_000_000, sck=Pin(26), mosi=Pin(27), miso=Pin(28))
        dc = Pin(24, Pin.OUT)
    """,
    )
    seen = []
    chip.on_spi = lambda byte: seen.append((byte, chip.output(24), chip.now_ms))
    execute(chip, "bus.write(b'c'); dc(1); bus.write(bytes(range(128))); dc(0)")
    assert [byte[:2] for byte in seen] == [(99, False)] + [(n, True) for n in range(128)]
    assert seen[-1][2] - seen[1][2] == pytest.approx(127 * 8 / 1000, rel=0.05)


def test_neopixel_frames_are_decoded_with_no_host_attached(image):
    program = """
        import neopixel
        ring = neopixel.NeoPixel(Pin(22), 12)
        ring.fill((1, 0x80, 0xA5))
        ring.write()
    """
    chip, frames = boot(image, program, usb_host=False), []
    chip.watch_leds(22, frames.append)
    chip.run(300)
    assert frames == [b"\x80\x01\xa5" * 12]
    assert not chip.usb.ready
    chip.usb.plug_in()
    assert evaluate(chip, "len(ring)") == 12


@pytest.mark.parametrize(("number", "tx", "rx"), [(0, 0, 1), (1, 4, 5)])
def test_uarts_run_at_their_baud_rate(image, number, tx, rx):
    chip = at_prompt(
        image, f"link = UART({number}, 115200, tx={tx}, rx={rx}, rxbuf=512, txbuf=512)"
    )
    assert evaluate(chip, "(link.write(bytes(range(230))), link.txdone())") == (230, False)
    chip.run(15)
    early = chip.uarts[number].read()
    chip.uarts[number].write(b"x" * 100)
    chip.run(10)
    assert 170 < len(early) < 200
    assert early + chip.uarts[number].read() == bytes(range(230))
    assert evaluate(chip, "(link.txdone(), link.any(), link.read())") == (True, 100, b"x" * 100)


def test_a_slow_erase_stops_interrupts(image):
    chip = at_prompt(image, "link = UART(0, 115200, tx=0, rx=1, rxbuf=512)", slow_flash=True)
    execute(chip, "import rp2; flash = rp2.Flash()")
    erases, started = chip.flash.erases, chip.now_ms
    chip.usb_write(b"flash.writeblocks(200, bytes(4096))\x04")
    chip.run_until(lambda: chip.flash.erases > erases, 20)
    programs = chip.flash.programs
    chip.uarts[0].write(bytes(200))
    chip.run_until(lambda: chip.usb.received.endswith(b">"), 100)
    assert (chip.flash.erases - erases, chip.flash.programs - programs) == (1, 16)
    assert 45 < chip.now_ms - started < 60
    assert evaluate(chip, "link.any()") == 32  # all that the FIFO holds


def test_the_serial_port_waits_in_emulated_time(image):
    chip = boot(
        image,
        """
        poll = select.poll()
        poll.register(sys.stdin, select.POLLIN)
        while True:
            while poll.poll(0):
                sys.stdout.buffer.write(sys.stdin.buffer.read(1))
            time.sleep_ms(2)
    """,
    )
    port = SerialPort(chip, timeout=0.2)
    line = bytes(range(14, 256)) * 3 + b"\r\n"
    port.write(line + b"rest")
    port.flush()
    assert not chip.usb.unsent
    assert port.readline() == line
    started = chip.now_ms
    assert port.read(5) == b"rest"
    assert chip.now_ms - started == pytest.approx(200, abs=1)
    assert 100_000 < evaluate(chip, "gc.mem_free()") < 264_000


def test_the_repl_interrupts_a_program_that_is_reading(image):
    chip = boot(image, "while True: last = sys.stdin.buffer.read(1)")
    SerialPort(chip).write(b"a")
    chip.run(5)
    assert evaluate(chip, "last") == b"a"


def test_an_unread_port_blocks_a_write(image):
    chip = at_prompt(image)
    execute(chip, "def fill(): sys.stdout.buffer.write(bytes(1000)); Pin(2, Pin.OUT, value=1)")
    chip.usb.set_reading(False)
    chip.usb_write(b"fill()\x04")
    chip.run(400)
    assert not chip.output(2)
    chip.usb.set_reading(True)
    chip.run(5)
    assert chip.output(2) and bytes(1000) in chip.usb_read()


def test_output_waits_for_dtr(image):
    chip = boot(image, "print('hello')")
    chip.usb.set_dtr(False)
    chip.run(300)
    assert chip.usb.ready and not chip.usb_read()
    chip.usb.set_dtr(True)
    chip.run(30)
    assert b"hello" in chip.usb_read()


def test_mpremote_copies_files_both_ways(image):
    content = bytes(range(256)) * 2
    chip = at_prompt(image, files={"there": content})
    with mpremote_transport(chip) as transport:
        transport.enter_raw_repl()
        assert transport.fs_readfile("there") == content
        transport.fs_writefile("back", content[::-1])
    assert chip.files()["back"] == content[::-1]
