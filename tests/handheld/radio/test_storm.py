import pytest

from handheld.radio.key import Key
from tests.rig.network import radio_storm


@pytest.mark.slow
def test_the_radio_keeps_the_chain_s_promises_in_a_few_storms():
    # In 51 a player returns to a place that was kept, and in 103 two keepers call each other.
    made = sum(radio_storm.check(seed) for seed in (0, 1, 51, 103))
    assert made > 40  # so the storms did not simply stop all play


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1223, 1514])
def test_a_copy_starts_again_if_the_keeper_goes_back_while_it_catches_up(seed):
    assert radio_storm.check(seed) > 0


def test_with_one_key_for_both_tables_the_storm_fails(monkeypatch):
    start = Key.__init__
    monkeypatch.setattr(Key, "__init__", lambda key, _: start(key, bytes(16)))
    with pytest.raises(AssertionError, match=r"seed \d+"):
        for seed in range(5):
            radio_storm.check(seed)


@pytest.mark.parametrize("seed", [2696, 3890, 3950])
def test_a_host_whose_own_play_changed_no_count_is_asked_all_the_same(seed):
    assert radio_storm.check(seed) > 0


def test_places_that_are_held_shut_nobody_out():
    assert radio_storm.check(3724) > 0
