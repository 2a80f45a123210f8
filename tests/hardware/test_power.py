"""The sums of the power budget, and that its duty comes from the firmware."""

import pytest

from bench.simulated import power
from handheld.cells import steward

CELLS = ((100, 2000), (300, 1000))


@pytest.mark.parametrize(("drawn", "hours"), [(50, 34), (100, 17), (200, 6.375)])
def test_cells_give_less_the_harder_they_work(drawn: int, hours: float) -> None:
    assert power.hours(drawn, CELLS) == pytest.approx(hours)


def test_a_current_beyond_the_figures_is_not_guessed_at() -> None:
    with pytest.raises(ValueError, match="301 mA"):
        power.hours(301, CELLS)


def test_each_load_is_counted_through_its_own_converter() -> None:
    full_screen = power.Duty(screen_on=1, pixels_lit=1, ring_on=0, light_ma=0)
    full_ring = power.Duty(screen_on=0, pixels_lit=0, ring_on=1, light_ma=60)
    assert full_screen.milliwatts() == pytest.approx(110)
    assert full_ring.milliwatts() == pytest.approx(434.3, abs=0.1)
    assert power.average([(full_screen, 3), (full_ring, 1)]) == power.Duty(0.75, 0.75, 0.25, 15)


@pytest.mark.slow
def test_the_duty_follows_the_firmwares_idle_rule(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(steward, "DARK_AFTER_MS", 30_000)
    playing, talking = power.simulate()
    assert playing.screen_on > 0.99
    assert talking.screen_on == pytest.approx(0.25, abs=0.02)
    assert 0 < talking.light_ma < 60


@pytest.mark.slow
def test_a_dimmed_ring_has_no_power() -> None:
    _, talking = power.simulate()
    assert talking.ring_on == pytest.approx(45 / 120, abs=0.02)
