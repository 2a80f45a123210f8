"""The rules of Blood, Sweat & Steel, through the keeper."""

import itertools
from collections import Counter

import pytest

from tablecore.checks import Refused
from tablecore.journal.keeper import checkpoint
from tablecore.steel import ranges
from tablecore.steel.rules import RELATIVE, chance, opposed_chances, rung_name
from tablecore.story import tell
from tests.rig.dice_tables import ADA, BO, FUDGE_THROWS, THUG, VOSS, ZOE, crowd, ready_made
from tests.rig.restoring import checked_state


@pytest.fixture
def play():
    return ready_made("steel")


def story(play):
    return tell(play.event(play.table.count), play.table)


def test_the_ladder_runs_on_past_its_ends():
    names = [rung_name(rung) for rung in (-5, -4, -3, 0, 4, 5)]
    assert names == ["Terrible-2", "Terrible-1", "Terrible", "Fair", "Legendary", "Legendary+1"]


def test_chances_equal_a_full_enumeration():
    sums = [sum(throw) for throw in FUDGE_THROWS]
    margins = Counter(one - other for one, other in itertools.product(sums, sums))
    for gap in range(-12, 13):
        assert chance(gap) == sum(total >= gap for total in sums)
        wins = sum(count for margin, count in margins.items() if margin + gap > 0)
        assert opposed_chances(gap) == (wins, margins[-gap])


@pytest.mark.parametrize(
    ("asked", "expected"), list(zip(RELATIVE, (76, 66, 50, 31, 15), strict=True))
)
def test_the_keeper_passes_as_many_throws_as_the_rules_say(play, asked, expected):
    results = [play.do("check", ZOE, "Lore", asked, None, list(each)) for each in FUDGE_THROWS]
    assert sum(facts["success"] for facts in results) == expected


def test_the_party_uses_its_best_trait_and_never_a_foes(play):
    play.do("edit", ZOE, {"traits": [["brawn", 3]]})
    play.do("edit", VOSS, {"traits": [["Brawn", 4], ["Melee", 2]]})
    facts = play.do("check", None, "Brawn", "hard", None, [1, 0, 0, 0])
    assert (facts["who"], facts["rung"], facts["difficulty"]) == (ZOE, 3, 4)
    assert story(play)[0].startswith("Zoë, the party's best, succeeds at brawn")
    with pytest.raises(Refused, match="Nobody in the party has that trait"):
        play.do("check", None, "Melee", "hard")


def test_a_charge_is_told_with_its_reasons_and_undone_whole(play):
    play.do("set_range", ADA, [THUG], "close")
    before = dict(play.table.state)
    play.do("check", ADA, "Brawn", "normal", [THUG, "melee", -1], [1, 0, -1, 0])
    assert story(play) == [
        "Ada fails at Brawn: Good against Great (Normal).",
        "Ada moves one step toward Dock Thug, to Near.",
        "It is a melee attack on Dock Thug, at Near.",
        "Great, dice [+ 0 - 0] (entered), -1 moved.",
    ]
    play.do("undo", play.table.count, False)
    assert play.table.state == before


@pytest.mark.parametrize(
    ("theirs", "verdict"),
    [
        ([0, 0, 0, -1], "Bo beats Captain Voss by 1: Great against Good."),
        ([0, 0, 0, 0], "Bo and Captain Voss tie at Great. Nothing changes."),
        ([1, 1, 1, 0], "Captain Voss beats Bo by 3: Legendary+1 against Great."),
    ],
)
def test_an_opposed_check_penalises_only_the_attacker(play, theirs, verdict):
    play.do("set_range", BO, [VOSS], "far")
    play.do("opposed_check", [BO, VOSS], ["Thieving", "Melee"], "ranged", 0, [1, 1, 0, 0, *theirs])
    assert story(play)[0] == verdict


def test_two_steps_are_a_move_with_no_action(play):
    play.do("move", THUG, ADA, 2)
    assert story(play) == ["Dock Thug moves two steps away from Ada, to Far, and does not act."]
    assert {pair for pair, word in ranges.of_table(play.table).items() if word != "near"} == {
        (ADA, THUG)
    }


def test_the_retired_leave_no_ranges_and_undo_brings_them_back(play):
    play.do("set_range", ZOE, [ADA, VOSS, THUG], "far")
    before = ranges.of_table(play.table)
    play.do("retire", ZOE)
    assert set(ranges.of_table(play.table).values()) == {"near"}
    play.do("undo", play.table.count, False)
    assert ranges.of_table(play.table) == before
    play.do("retire", ZOE)
    play.do("set_range", VOSS, [ADA], "engaged")
    assert play.table.state[f"range@{VOSS}"] == "1E"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (["check", BO, "Flying", "hard"], "Bo has no such trait"),
        (["check", BO, "Thieving", "brutal"], "A difficulty must be one of"),
        (["check", BO, "Thieving", 5], "A fixed difficulty must be -3 to 4"),
        (["check", 99, "Thieving", 0], "no longer at the table"),
        (["check", BO, "Thieving", 0, [BO, None, 0]], "two different characters"),
        (["check", BO, "Thieving", 0, [ADA, "magic", 0]], "An attack must be one of"),
        (["check", BO, "Thieving", 0, [ADA, None, 2]], "Two steps leave no action"),
        (["check", BO, "Thieving", 0, None, [0, 0, 0]], "The dice must be a list of 4"),
        (["check", BO, "Thieving", 0, None, [0, 0, 0, 2]], "A die must be -1 to 1"),
        (["opposed_check", [BO, BO], ["Thieving", "Thieving"]], "two different characters"),
        (["set_range", BO, [ADA, 99], "far"], "no longer at the table"),
        (["set_range", BO, [ADA], "yonder"], "A range must be one of"),
        (["move", BO, ADA, -2], "Engaged is the nearest"),
        (["move", BO, ADA, 3], "A move must be one of"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(play, command, cause):
    before = dict(play.table.state), play.table.count
    with pytest.raises(Refused, match=cause):
        play.do(*command)
    assert (play.table.state, play.table.count) == before


def test_the_largest_table_stays_small_and_can_be_restored(play):
    for command in crowd("steel"):
        play.do(*command)
    found = ranges.of_table(play.table)
    assert len(found) == 276 and "near" not in found.values()
    assert len(checkpoint(play.table, "unit").record()) < 12_000
    assert checked_state(list(map(list, play.table.state.items()))) == play.table.state


@pytest.mark.parametrize("value", ["1X", "E", 7, ["1E"]])
def test_unsound_ranges_are_not_restored(value):
    with pytest.raises(Refused, match="Ranges must be written like"):
        checked_state([["range@2", value]])
