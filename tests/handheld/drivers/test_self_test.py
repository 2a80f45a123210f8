"""The self-test, with parts that are not what the firmware was told."""

import pytest

from handheld import boards
from tests.rig.desktop.desk import client_of
from tests.rig.player import Player


def at_the_knob(player):
    client_of(player).request(["selftest"])
    player.press("blood", "sweat", "tears", "ok", "back", "roll", "push")
    return player


def turn_both_ways(player, there=4, back=4):
    for clicks in (there, -back):
        player.turn(clicks)
        player.press("ok")
    return player


def results(player):
    return player.unit.app.session.ui.checkup.results


def saved(player):
    return set(player.board.flash.files.get("board.txt", b"").decode().split())


def has_a_border(player):
    pixels = player.board.display.pixels()
    return {pixels[page * 128 + x] for page in range(8) for x in (0, 127)} == {0xFF}


def lit(player):
    (channels,) = {tuple(map(bool, led)) for led in player.board.leds()}
    return channels.index(True)


def test_parts_that_are_as_expected_pass_with_nothing_saved():
    player = turn_both_ways(at_the_knob(Player()))
    assert has_a_border(player)
    player.press("ok", "ok", "ok", "ok")
    player.expect("Every part works")
    assert not saved(player)


@pytest.mark.parametrize(("fitted", "guess"), [("sh1106", "ssd1306"), ("ssd1306", "sh1106")])
def test_a_wrong_guess_at_the_display_is_lit_and_is_mended(fitted, guess):
    player = Player(controller=fitted)
    player.board.flash.files["board.txt"] = f"pico {guess}\n".encode()
    player.reboot()
    assert sum(map(bool, player.board.display.pixels())) > 200
    turn_both_ways(at_the_knob(player))
    assert not has_a_border(player)
    player.press("roll")
    assert has_a_border(player)
    player.press("ok")
    player.reboot()
    player.expect("ready-made")
    assert fitted in saved(player)


@pytest.mark.parametrize("before", [b"pico ssd1306\n", b"pico half-step reversed"])
@pytest.mark.parametrize("phase", [0, 1])
@pytest.mark.parametrize("way", [1, -1])
@pytest.mark.parametrize("edges", [4, 2])
def test_any_knob_is_found_and_then_counts_each_click(edges, way, phase, before):
    player = Player().start()
    player.board.knob_edges, player.board.knob_way = edges, way
    player.board.flash.files["board.txt"] = before
    player.reboot()
    player.turn(phase)  # a half-step knob rests with both contacts open, or both closed
    turn_both_ways(at_the_knob(player))
    assert results(player)["knob"]
    player.reboot()
    for name in ("Bo", "Zoë", "Captain Voss"):
        player.turn(1)
        player.expect("▶" + name, within=0)


@pytest.mark.parametrize(("there", "back"), [(2, 4), (-4, 4), (4, 3), (3, 0)])
def test_a_miscount_fails_and_changes_nothing(there, back):
    player = turn_both_ways(at_the_knob(Player()), there, back)
    assert (results(player)["knob"], saved(player)) == (False, set())
    assert player.unit.hardware.choice == boards.installed(player.unit.hardware.flash)


@pytest.mark.parametrize("order", boards.CHOICES["order"])
def test_any_order_of_colours_is_found_and_kept(order):
    player = Player().start()
    usual = player.board.leds()
    player.board.strip_order = order
    turn_both_ways(at_the_knob(player)).press("ok")
    for channel in range(3):
        for _ in range(2 - channel):
            if lit(player) != channel:
                player.press("roll")
        assert lit(player) == channel
        player.press("ok")
    player.expect("Every part works")
    player.reboot()
    assert player.board.leds() == usual


def test_a_self_test_that_is_left_alone_ends_and_drops_what_was_tried():
    player = turn_both_ways(at_the_knob(Player()))
    player.press("roll")
    player.expect("LEDs red?", within=10_100)
    player.press("roll")
    player.expect("of: ring,", "screen.", within=10_100)
    assert not saved(player)
    assert player.unit.hardware.choice == boards.installed(player.unit.hardware.flash)
