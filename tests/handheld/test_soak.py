"""A short form of the soak, on real MicroPython under the cap. `make bench` has the whole of it."""

import pytest

from tests.rig.soak.run import VARIANTS, Failure, soak

pytestmark = pytest.mark.slow

HEAVIEST = (
    "opposed_action",
    "dearest_dice",
    "drop_a_counter",
    "bring_on_and_end_the_scene",
    "restore_the_first_table",
)


@pytest.mark.parametrize("variant", ["keeper", "follower"])
def test_the_heaviest_play_fits_beside_the_ballast(variant):
    readings = list(soak(VARIANTS[variant], only=HEAVIEST))
    assert [reading.step for reading in readings] == ["power_on", *HEAVIEST]


def test_the_soak_fails_with_more_ballast():
    heavy = VARIANTS["keeper"]._replace(ballast=80 * 1024)
    with pytest.raises(Failure, match=r"MemoryError|more than the handheld can take"):
        list(soak(heavy, only=HEAVIEST))
