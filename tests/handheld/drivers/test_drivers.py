"""The drivers, against the simulated parts."""

import random
import sys
from types import SimpleNamespace

import pytest

from handheld import boards
from handheld.drivers.knob import Knob
from handheld.drivers.ring import Ring
from handheld.storage import FORMAT
from handheld.ui import lights
from tabledial.virtual.board import suits_every_led
from tabledial.virtual.fingers import Fingers
from tests.rig.player import Player

pytestmark = pytest.mark.usefixtures("every_pass")

CLOCKWISE = [3, 1, 0, 2]  # the states of A and B, as two bits


class Shaft:
    """A knob's contacts, which bounce."""

    def __init__(self, edges, phase, rng):
        self.quarters = phase
        self._state, self._rng, self._handlers = CLOCKWISE[phase % 4], rng, []
        self.knob = Knob(self._pin(1), self._pin(0))
        self.knob.use(half_step=edges == 2, swapped=False)

    def move(self, quarters):
        for _ in range(abs(quarters)):
            old = CLOCKWISE[self.quarters % 4]
            self.quarters += 1 if quarters > 0 else -1
            new = CLOCKWISE[self.quarters % 4]
            for state in [new, old] * self._rng.randrange(3) + [new]:
                self._state = state
                self._handlers[0](None)

    def _pin(self, bit):
        return SimpleNamespace(
            value=lambda: self._state >> bit & 1,
            irq=lambda handler, trigger, hard: self._handlers.append(handler),
            IRQ_RISING=8,
            IRQ_FALLING=4,
        )


@pytest.mark.parametrize("edges", [4, 2])
def test_bouncy_turns_and_reversals_from_every_phase_count_exactly(edges):
    rng = random.Random(edges)
    shaft, counted = Shaft(edges, 0, rng), 0
    for _ in range(500):
        shaft.move(rng.randint(-9, 9))
        counted += shaft.knob.take()
        assert abs(counted * edges - shaft.quarters) < edges
        if shaft.quarters % edges == 0:
            assert counted * edges == shaft.quarters


def test_the_knob_counts_past_the_wrap_of_its_position():
    shaft = Shaft(4, 0, random.Random(0))
    shaft.move(-12)
    assert shaft.knob.take() == -3
    shaft.move(20)
    assert shaft.knob.take() == 5


def test_a_fast_spin_through_redraws_loses_no_click(player):
    player.arrange("mooks", {"name": "Rat", "kind": "mook"}, 18)
    player.wait(player.board.turn(24 * 10 + 7, edge_ms=0.25) + 100)
    assert "▶Rat 2" in player.screen()


def test_an_interrupt_that_an_exception_turned_off_is_armed_again(player):
    player.board.interrupts.clear()
    for name in ("Bo", "Zoë"):
        player.wait(player.board.turn(1, edge_ms=10) + 100)
        assert "▶" + name in player.screen()


def test_a_bouncy_key_presses_once(player):
    for delay, down in enumerate([True, False, True, False, True]):
        player.board.set_key("ok", down, delay * 2.5)
    for delay, down in enumerate([False, True, False]):
        player.board.set_key("ok", down, 100 + delay * 2.5)
    player.wait(500)
    assert player.lines()[0].startswith("Menu")


def test_the_knobs_push_is_ok(player):
    player.press("push")
    assert player.lines()[0].startswith("Menu")


def at_the_dial(player, value):
    player.challenge("Ada", "blood", "Bo", "sweat")
    player.press("ok", "ok")
    player.dial(value)
    player.wait(400)


def sealed_by_ada(player):
    player.expect("Pass to")
    player.press("ok")
    player.seal(1)
    player.press("ok")
    player.await_totals()
    return player.events()[-1].facts()["bids"][0][0]


def push_with_a_slip(player, key, slip_ms, way):
    """The key is down for 150 ms. The count comes `slip_ms` after it closes."""
    player.board.set_key(key, True, 100)
    player.board.set_key(key, False, 250)
    player.wait(100 + slip_ms - 1)
    player.board.turn(way, edge_ms=0.1)
    player.wait(700)


@pytest.mark.parametrize("key", ["push", "ok"])
@pytest.mark.parametrize(("slip_ms", "way"), [(4, 1), (70, -1), (149, 1)])
def test_a_count_that_slips_under_a_push_is_not_sealed(player, key, slip_ms, way):
    at_the_dial(player, 4)
    push_with_a_slip(player, key, slip_ms, way)
    assert sealed_by_ada(player) == 4


@pytest.mark.parametrize("slip_ms", [-80, -20, -4])
def test_a_count_that_slips_just_before_a_push_is_shown_and_not_sealed(player, slip_ms):
    at_the_dial(player, 4)
    push_with_a_slip(player, "push", slip_ms, 1)
    assert (player.lines()[2], player.node.round()[1]) == ("5", [])
    player.press("push")
    assert sealed_by_ada(player) == 5


def test_a_slip_does_not_choose_the_next_row_of_a_menu(player):
    player.press("ok")
    player.point_at("Settings")
    player.wait(400)
    push_with_a_slip(player, "push", 40, 1)
    player.expect("Brightness")


def test_a_push_that_a_page_sends_hard_on_a_turn_is_not_taken_for_a_slip(player):
    fingers = Fingers(player.board)
    fingers.turn(1)
    fingers.set_key("push", True)
    fingers.set_key("push", False)
    for _ in range(400):
        fingers.move()
        player.unit.step()
    assert player.lines()[0].startswith("Menu")


@pytest.mark.parametrize("options", [{"controller": "sh1106"}, {"model": "macropad"}])
def test_every_display_and_bus_shows_the_same(player, options):
    other = Player(**options).start()
    assert other.board.display.pixels() == player.board.display.pixels()
    assert other.board.leds() == player.board.leds()


@pytest.mark.parametrize("address", [0x3C, 0x3D])
def test_play_goes_on_without_a_display_which_comes_back_when_plugged_in(player, address):
    display = player.board.display
    display.address = None
    display.reset()
    player.press("blood")
    player.turn(6)
    player.press("ok")
    display.address = address
    player.expect("Ada 8 10 10")


def test_a_display_at_the_other_address_shows_from_the_start(player):
    player.board.display.address = 0x3D
    player.reboot()
    player.expect("Ada 10 10 10", within=0)


@pytest.mark.parametrize("options", [{}, {"controller": "sh1106"}, {"model": "macropad"}])
def test_a_display_that_loses_power_unnoticed_is_whole_again_within_3_s(options):
    player = Player(**options).start()
    display = player.board.display
    player.wait(1000)
    before = (display.pixels(), display.contrast)
    for _ in range(9):  # at each point of the refresh's round
        display.reset()
        player.wait(2850)
        assert (display.pixels(), display.contrast) == before


def test_a_stopped_handhelds_display_comes_back_too():
    player = Player()
    player.board.flash.files[f"{FORMAT + 1}-settings"] = b"the future"
    player.reboot()
    player.board.display.reset()
    player.expect("Stopped", "newer firmware")


def test_a_refresh_changes_nothing_on_the_glass_and_waits_while_the_knob_turns(player):
    display = player.board.display
    changes, received = display.changes, display.bytes_received
    player.wait(3000)
    assert display.changes == changes and display.bytes_received > received + 1024
    for way in (1, -1) * 3:
        player.turn(way)
        received = display.bytes_received
        player.wait(900)
        assert display.bytes_received == received


def ring_of(strip, order):
    ring = Ring(strip, range(12))
    ring.use(order)
    return ring


@pytest.mark.parametrize("board", boards.CHOICES["board"])
def test_the_rings_timing_suits_both_makers(board):
    assert suits_every_led(boards.pins(board).RING_TIMING)


@pytest.mark.parametrize("timing", [(400, 850, 800, 450), (300, 900, 600, 600)])
def test_timing_that_suits_one_maker_alone_turns_the_simulated_ring_white(monkeypatch, timing):
    monkeypatch.setattr(boards.pins("pico"), "RING_TIMING", timing)
    assert set(Player().board.leds()) == {(255, 255, 255)}


@pytest.mark.parametrize("order", ["GRB", "RGB"])
def test_adafruits_neopixel_sends_the_same_bytes(monkeypatch, order):
    sent = []
    pin = SimpleNamespace(direction=None)
    digitalio = SimpleNamespace(DigitalInOut=lambda _: pin, Direction=SimpleNamespace(OUTPUT=1))
    writer = SimpleNamespace(neopixel_write=lambda _, data: sent.append(bytes(data)))
    monkeypatch.setitem(sys.modules, "board", SimpleNamespace())
    monkeypatch.setitem(sys.modules, "digitalio", digitalio)
    monkeypatch.setitem(sys.modules, "neopixel_write", writer)
    monkeypatch.setitem(sys.modules, "microcontroller", SimpleNamespace(Pin=object))
    monkeypatch.delitem(sys.modules, "neopixel", raising=False)
    import neopixel

    strip = SimpleNamespace(buf=bytearray(36), write=lambda: None)
    rng = random.Random(1)
    scattered = [tuple(rng.randrange(256) for _ in range(3)) for _ in range(12)]
    for colours in (lights.chips(0, 7, 2), lights.chips(2, 15), lights.CHOOSING, scattered):
        theirs = neopixel.NeoPixel(0, 12, brightness=32 / 255, auto_write=False, pixel_order=order)
        theirs[:] = colours
        theirs.show()
        ring_of(strip, order).show(colours, 32)
        assert bytes(strip.buf) == sent[-1] != bytes(36)


def test_the_ring_never_draws_more_than_its_cap():
    strip = SimpleNamespace(buf=bytearray(36), write=lambda: None)
    ring_of(strip, "GRB").show([(255, 255, 255)] * 12, 255)
    assert 55 < sum(strip.buf) / 255 * 20 <= 60
