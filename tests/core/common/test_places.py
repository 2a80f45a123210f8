"""The ranges and the seat of someone who is sent off."""

import pytest

from tablecore import keys
from tablecore.bits.trials import seating
from tablecore.characters.party import MOST_CHARACTERS, MOST_PLACES
from tablecore.checks import Refused
from tablecore.steel import ranges
from tests.rig.dice_tables import ADA, BO, THUG, VOSS, ZOE, ready_made
from tests.rig.restoring import checked_state


def restored(state):
    return checked_state([list(pair) for pair in state.items()])


def seat_of(play, who):
    return next(seat for seat, cast in seating(play.table).items() if who in cast)


@pytest.mark.parametrize("returning", [(BO, VOSS), (VOSS, BO)])
def test_ranges_wait_through_others_moves_and_absences(returning):
    play = ready_made("steel")
    play.do("set_range", BO, [ADA, ZOE, VOSS], "far")
    expected = ranges.of_table(play.table) | {(ADA, ZOE): "engaged"}
    play.do("send_off", BO, "away")
    play.do("send_off", VOSS, "away")
    play.do("set_range", ZOE, [ADA], "engaged")
    assert restored(play.table.state) == play.table.state
    for who in returning:
        play.do("bring_back", who)
    assert ranges.of_table(play.table) == expected


@pytest.mark.parametrize("seat", [None, 4])
def test_a_seat_waits_through_a_newcomer_and_a_trial(seat):
    play = ready_made("bits")
    if seat:
        play.do("seat", BO, seat)
    play.do("send_off", BO, "away")
    kit = play.do("add", {"name": "Kit"})["who"]
    assert (seat or 2) not in play.do("trial", "social")["seats"]
    play.do("bring_back", BO)
    assert [seat_of(play, who) for who in (BO, ZOE, kit)] == ([4, 3, 2] if seat else [2, 3, 4])


def test_a_full_party_has_seats_while_one_more_is_away():
    play = ready_made("bits")
    play.do("close_scene")
    play.do("send_off", BO, "away")
    for number in range(MOST_CHARACTERS - 2):
        play.do("add", {"name": f"Kit {number}"})
    assert sorted(seating(play.table)) == list(range(MOST_CHARACTERS + 1))


def test_nothing_is_left_of_someone_discarded():
    play = ready_made("bits")
    play.do("seat", THUG, 7)
    play.do("set_range", THUG, [ADA], "far")
    play.do("send_off", THUG, "away")
    play.do("discard", [THUG])
    assert keys.about(THUG, play.table.state) == [] and keys.PLACES not in play.table.state


def test_only_the_latest_places_are_kept_so_that_a_table_can_be_restored():
    play = ready_made("steel")
    for number in range(MOST_CHARACTERS + 3 * MOST_PLACES):
        cast = play.table.cast()
        if len(cast) == MOST_CHARACTERS:
            play.do("send_off", cast.pop(0), "away")
        play.do("add", {"name": f"Kit {number}"})
        who = play.table.cast()[-1]
        play.do("seat", who, 24)
        play.do("set_range", who, cast, "far")
    state = play.table.state
    assert state[keys.PLACES] == keys.cast(state, keys.OFF_STAGE)[-MOST_PLACES:]
    assert sum(key.startswith("seat@") for key in state) == MOST_CHARACTERS + MOST_PLACES
    assert restored(state) == state


@pytest.mark.parametrize("places", [[ADA], [], "1", [[1]]])
def test_a_restore_keeps_no_place_for_someone_who_is_not_away(places):
    with pytest.raises(Refused, match="place"):
        restored(ready_made("bits").table.state | {keys.PLACES: places})
