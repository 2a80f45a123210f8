"""The radio beside the batteries."""

import pytest

from handheld.cells.steward import ASLEEP_AFTER_MS, LISTEN_EVERY_MS
from tests.rig.cells import leave_alone, run_down
from tests.rig.network.airwaves import all_linked, open_radio


def on_cells(room):
    players = [room.player("ours", 1, "alkaline").start(), room.player("ours", 0, "alkaline")]
    all_linked(players)
    return players


@pytest.mark.slow
def test_one_sleeps_only_when_it_is_linked_to_nobody_and_rejoins_unasked(room):
    host, ada = on_cells(room)
    leave_alone(host, ASLEEP_AFTER_MS + 5000)
    assert host.board.napped_ms == ada.board.napped_ms == 0
    host.unit.power_off()
    leave_alone(ada, ASLEEP_AFTER_MS - 5000)
    assert ada.board.napped_ms == 0  # or a moment out of range would part two who are idle
    leave_alone(ada, 10_000)
    assert ada.board.napped_ms > 0
    host.unit.power_on()
    leave_alone(host, LISTEN_EVERY_MS + 1000)
    host.expect("2 linked")


def test_a_follower_with_flat_cells_leaves_the_air_and_comes_back_on_usb(room):
    host, ada = on_cells(room)
    run_down(ada, 2900)
    ada.expect("Batteries flat", within=30_000)
    host.wait(2000)
    assert (ada.board.aerial.channel, host.node.is_chained()) == (None, False)
    ada.board.cells.plug_in()
    all_linked([host, ada])


def test_flat_cells_are_not_paired_as_the_key_would_be_lost(room):
    host = room.player(cells="alkaline").start()
    run_down(host, 2900)
    host.expect("Batteries flat", within=30_000)
    host.wait(1000)
    host.press("back")
    open_radio(host, "Pair")
    host.expect("cannot save a")


@pytest.mark.slow
def test_the_rings_pins_are_held_through_light_sleep_and_let_go_after(room):
    host = room.player(cells="alkaline").start()
    lit = host.board.leds()
    leave_alone(host, ASLEEP_AFTER_MS + 5000)
    assert (host.board.napped_ms > 0, host.board.floated) == (True, set())
    host.press("roll")
    host.wait(1000)
    assert host.board.leds() == lit != [(0, 0, 0)] * 12
