"""A short form of the soak, on real MicroPython under the cap. `make bench` has the whole of it."""

import pytest

from tests.rig.soak import steps
from tests.rig.soak.probe import Probe
from tests.rig.soak.run import VARIANTS, Failure, soak

pytestmark = pytest.mark.slow

PLAY = ("opposed_action", "dearest_dice")
LARGEST_EVENTS = ("drop_a_counter", "bring_on_and_end_the_scene", "restore_the_first_table")


@pytest.mark.parametrize("variant", ["keeper", "follower"])
def test_the_largest_table_plays_under_the_cap(variant):
    readings = list(soak(VARIANTS[variant], only=PLAY + LARGEST_EVENTS))
    assert [reading.step for reading in readings] == ["power_on", *PLAY, *LARGEST_EVENTS]


def test_the_soak_fails_with_more_ballast():
    """Which alone differs from the test above. What gives out first varies with the layout."""
    heavy = VARIANTS["keeper"]._replace(ballast=26 * 1024)
    with pytest.raises(Failure, match=r"failed at (power_on|opposed_action|dearest_dice)"):
        list(soak(heavy, only=PLAY))


def test_the_soak_fails_if_a_screen_is_left_out(monkeypatch):
    monkeypatch.setattr(steps, "A_PASS", ())
    with pytest.raises(Failure, match=r"never opened .*tears/act\.py") as failure:
        list(soak(VARIANTS["keeper"]))
    assert "tears/home.py" not in str(failure.value)


def test_the_soak_fails_if_the_heap_grows(monkeypatch):
    def leak(at):
        at.handheld.unit.ask("__import__('sys').argv.append(bytes(2000))")

    monkeypatch.setattr(steps, "A_PASS", (leak,))
    monkeypatch.setattr(Probe, "unopened", lambda probe, notes: [])
    with pytest.raises(Failure, match="grew by"):
        list(soak(VARIANTS["keeper"]._replace(ballast=0)))
