"""The rules of BITS, through the keeper."""

import itertools

import pytest

from tablecore.bits.game import AWAY, GM, THREATS
from tablecore.bits.rules import chance
from tablecore.bits.trials import seating, turn_order
from tablecore.checks import Refused
from tablecore.games import RULES, House
from tablecore.story import tell
from tests.rig.dice_tables import ADA, BO, D6_THROWS, THUG, VOSS, WATCH, ZOE, ready_made
from tests.rig.restoring import checked_state

BO_FIRST_CLOCKWISE = [1, 1, 1, 2, 4, 6, 2, 3]  # the GM's dice, then Ada's, Bo's and Zoë's


@pytest.fixture
def play():
    return ready_made("bits")


def story(play):
    return tell(play.event(play.table.count), play.table)


def end_turn(play):
    facts = play.do("next_turn", turn_order(play.table).seat)
    return facts["round"], facts["seat"]


@pytest.mark.parametrize("doubles", RULES["doubles"])
@pytest.mark.parametrize("sixes", RULES["double_six_succeeds"])
def test_chances_equal_a_full_enumeration(doubles, sixes):
    def passes(one, other, bonus, threat):
        counted = 0 if one == other and doubles == "natural" else bonus
        return one + other + counted >= threat or (sixes and one == other == 6)

    house = House({"doubles": doubles, "double_six_succeeds": sixes})
    for bonus, threat in itertools.product(range(-4, 9), THREATS):
        expected = sum(passes(*throw, bonus, threat) for throw in D6_THROWS)
        assert chance(bonus, threat, house) == expected


def test_a_test_is_told_with_its_sum(play):
    play.do("test", ADA, 0, 9, True, False, [3, 3])
    assert story(play) == [
        "Ada critically fails a test of Body at threat 9.",
        "Doubles, 3 and 3 (entered), Body +3, advantage +4: 13 in all.",
    ]


def test_a_trial_is_told_in_order_of_play_and_goes_round(play):
    play.do("trial", "environmental", BO_FIRST_CLOCKWISE)
    assert story(play) == [
        "An environmental trial begins with Bo, and runs clockwise.",
        "Initiative (entered): Bo 13 (4+6+3), Zoë 8 (2+3+3), GM 5 (1+1+3), Ada 6 (1+2+3).",
    ]
    assert [end_turn(play) for _ in range(6)] == [(1, 3), (1, 0), (1, 1), (2, 2), (2, 3), (2, 0)]
    assert story(play) == ["Round 2: it is the GM's turn."]
    play.do("end_trial")
    assert story(play) == ["The environmental trial ends in round 2."]
    assert turn_order(play.table) is None


def test_a_full_tie_goes_to_the_lower_seat(play):
    facts = play.do("trial", "social", [1, 1, 3, 4, 1, 1, 4, 3])
    assert (facts["first"], facts["clockwise"]) == (1, False)


def test_two_people_ending_one_turn_end_only_that_one(play):
    play.do("trial", "social", BO_FIRST_CLOCKWISE)
    play.do("next_turn", 2)
    with pytest.raises(Refused, match="That turn is already over"):
        play.do("next_turn", 2)
    assert turn_order(play.table).seat == 3


def test_retiring_in_ones_turn_passes_it_on_and_shifts_nobody(play):
    play.do("trial", "social", BO_FIRST_CLOCKWISE)
    play.do("retire", BO)
    trial = turn_order(play.table)
    assert (trial.order, trial.seat, trial.seats[3]) == ([3, GM, 1], 3, [ZOE])
    play.do("undo", play.table.count, False)
    assert turn_order(play.table).seat == 2


def test_retiring_in_the_last_turn_begins_the_next_round(play):
    play.do("trial", "social", BO_FIRST_CLOCKWISE)
    assert [end_turn(play) for _ in range(3)][-1] == (1, 1)
    play.do("retire", ADA)
    trial = turn_order(play.table)
    assert (trial.round, trial.seat) == (2, 2)


def test_a_newcomer_plays_in_their_place_and_the_gm_outlasts_everyone(play):
    play.do("trial", "social", BO_FIRST_CLOCKWISE)
    play.do("add", {"name": "Cy"})
    assert turn_order(play.table).order == [2, 3, 4, GM, 1]
    for who in play.table.cast():
        play.do("retire", who)
    assert end_turn(play) == (2, GM)


def test_a_seat_rolls_the_highest_value_of_all_that_it_controls(play):
    play.do("seat", THUG, 1)
    play.do("seat", ADA, AWAY)
    assert story(play) == ["Ada is away from trials."]
    play.do("seat", WATCH, 3)
    assert seating(play.table) == {GM: [VOSS], 1: [THUG], 2: [BO], 3: [ZOE, WATCH]}
    assert play.do("trial", "combative")["values"] == [2, 1, 3, 3]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (["test", ADA, 3, 9], "The value to test must be 0 to 2"),
        (["test", ADA, 0, 23], "A threat must be one of"),
        (["test", ADA, 0, 9, 1], "Advantage must be one of"),
        (["test", ADA, 0, 9, False, False, [0, 6]], "A die must be 1 to 6"),
        (["trial", "legal"], "A trial must be one of"),
        (["trial", "social", [1, 2]], "The dice must be a list of 8"),
        (["next_turn", 0], "No trial is under way"),
        (["end_trial"], "No trial is under way"),
        (["seat", ADA, 25], "A seat must be -1 to 24"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(play, command, cause):
    before = dict(play.table.state), play.table.count
    with pytest.raises(Refused, match=cause):
        play.do(*command)
    assert (play.table.state, play.table.count) == before


def test_a_trial_is_for_bits_alone_and_one_at_a_time(play):
    play.do("trial", "social")
    with pytest.raises(Refused, match="End this trial first"):
        play.do("trial", "social")
    play.do("game", "steel")
    assert turn_order(play.table) is None
    with pytest.raises(Refused, match="Trials belong to BITS"):
        play.do("trial", "social")


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("trial", ["legal", 0, True], "A trial must be"),
        ("turn", [0, 1], "A round must be"),
        ("turn", None, "go together"),
        ("seat@1", 25, "A seat must be"),
        ("2d6=7", "many", "A tally must be"),
    ],
)
def test_only_a_sound_trial_is_restored(play, key, value, cause):
    play.do("trial", "social")
    assert checked_state(list(map(list, play.table.state.items()))) == play.table.state
    play.table.set(key, value)
    with pytest.raises(Refused, match=cause):
        checked_state(list(map(list, play.table.state.items())))
