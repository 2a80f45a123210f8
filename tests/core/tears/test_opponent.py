"""The automatic opponent: legal, blind to sealed bids, and in equilibrium."""

import json
from random import Random

import pytest

from bench.opponent import auction
from bench.opponent.auction import Auction, every_bid, spread
from tablecore.characters import sheets
from tablecore.dice.source import Dice
from tablecore.games import House
from tablecore.table import Table
from tablecore.tears.combatant import CUNNING, POWER, SWEAT, TEARS, TECHNIQUE, Combatant
from tablecore.tears.opponent import choose_approach
from tablecore.tears.rules import Contest, Side, has_supremacy
from tests.rig import micropython
from tests.rig.device.case_runner import MemoryTable

ANY_ROUND = (None, 0, 1)
THUG = {"kind": "mook", "ratings": [2, 0, 0]}
EVEN = {"kind": "elite", "ratings": [2, 2, 2]}


def someone(counts=None, house=None, **sheet):
    stored = sheets.checked({"name": "Someone", "temperament": "steady", **sheet})
    return Combatant(0, stored, counts, House(house or {}))


def goal_bid(actor, defender, approach=POWER, house=None):
    sides = [Side(each, [0, approach, 1, 0, 0, 0]) for each in (actor, defender)]
    return Contest(sides, None, House(house or {}), actor=0)


def approaches(character, rival_approach, scene=None):
    table, dice = Table(), Dice(Random(1).randbytes)
    table.set("scene", scene)
    rival = someone(**EVEN)
    return {choose_approach(table, character, rival, rival_approach, dice) for _ in range(40)}


def test_every_bid_is_legal_and_never_costs_a_wound():
    for contest in spread(10, 1000, ANY_ROUND):
        for seat, side in enumerate(contest.sides):
            character, limits = side.character, contest.limits(seat)
            for bid in every_bid(contest, seat):
                assert all(0 <= points <= most for points, most in zip(bid, limits, strict=True))
                after = Combatant(0, character.stored_sheet, character.counts(), contest.house)
                after.spend(bid)
                assert after.wounds == character.wounds


def test_no_response_to_the_goal_bid_gains_anything():
    for contest in spread(11, 100, (0, 1)):
        for seat in (0, 1):
            assert Auction(contest, seat).exploitability() == pytest.approx(0, abs=1e-9)


def test_the_judge_catches_a_readable_bidder(monkeypatch):
    monkeypatch.setattr(auction, "choose_bid", lambda *_: [3, 0, 0])
    # A rival who bids 3 Blood and 1 more leaves it 0 - 3 + 4 points. In equilibrium the
    # defender is sure of the stake, 6, less its mean bid of 2.5.
    game = Auction(goal_bid(someone(), someone()), seat=1)
    assert game.exploitability() == pytest.approx((3.5 - 1) / 6)


@pytest.mark.parametrize(("temperament", "stake"), auction.STAKES.items())
def test_between_equals_every_bid_below_the_stake_is_as_likely(temperament, stake):
    contest = goal_bid(someone(temperament=temperament), someone(temperament=temperament))
    for seat in (0, 1):
        assert sorted(every_bid(contest, seat)) == [[points, 0, 0] for points in range(stake)]


def test_it_spends_nothing_on_a_goal_that_is_out_of_reach_or_already_won():
    contest = goal_bid(someone(), someone())
    contest.sides[0].goal_modifier, contest.sides[1].goal_modifier = -9, 9
    assert every_bid(contest, 0) == every_bid(contest, 1) == [[0, 0, 0]] * 6


@pytest.mark.parametrize("free_refills", [True, False])
def test_a_mook_empties_its_tears_only_while_that_is_free(free_refills):
    house = {"free_refills": free_refills}
    mook = someone([1, 1, 3, 0, 0, 0], house, **THUG)
    bids = every_bid(goal_bid(someone(), mook, CUNNING, house), 1)
    assert max(bid[TEARS] for bid in bids) == (3 if free_refills else 2)


@pytest.mark.parametrize(
    ("sheet", "slowed", "humour", "wounds"),
    [({}, 1, SWEAT, 1), (THUG, 0, TEARS, 1), ({}, 0, SWEAT, 0), ({}, 1, TEARS, 0)],
)
def test_without_free_refills_a_consequence_that_would_not_bite_is_a_wound(
    sheet, slowed, humour, wounds
):
    for free_refills, expected in ((True, 0), (False, wounds)):
        character = someone([1, 1, 1, 0, slowed, 0], {"free_refills": free_refills}, **sheet)
        character.spend([int(each == humour) for each in range(3)])
        assert character.wounds == expected


@pytest.mark.parametrize("rival_approach", range(3))
def test_all_else_equal_it_answers_with_supremacy(rival_approach):
    (answer,) = approaches(someone(**EVEN), rival_approach)
    assert has_supremacy(answer, rival_approach)


def test_as_initiator_it_follows_scene_and_weapon_and_otherwise_varies():
    assert approaches(someone(**EVEN), None) == {POWER, TECHNIQUE, CUNNING}
    assert approaches(someone(**EVEN), None, scene="veiled") == {CUNNING}
    assert approaches(someone(weapon="swift", **EVEN), None) == {TECHNIQUE}


def test_a_mook_leaves_its_approach_once_the_paired_humour_is_spent():
    assert approaches(someone(**THUG), POWER) == {POWER}
    assert POWER not in approaches(someone([1, 5, 5, 0, 0, 0], **THUG), POWER)


def against_a_player(seed):
    play = MemoryTable(Random(seed).randbytes)
    player = play.do("add", {"name": "Ada"})["who"]
    foe = play.do("add", {"name": "Voss", "kind": "elite", "temperament": "reckless"})["who"]
    play.do("declare", [[player, POWER, 1, 1, 0, 0], [foe, POWER, 1, 1, 0, 0]])
    return play


def test_its_bids_are_marked_and_do_not_depend_on_the_players():
    seen = set()
    for seed in range(12):
        first = [against_a_player(seed).seal(0, [points, 0, 0]) for points in (0, 4, 9)]
        second = []
        for bid in ([0, 0, 0], [2, 1, 0], [5, 9, 9]):
            play = against_a_player(seed)
            play.seal(0, [4, 0, 0])
            second.append(play.seal(0, bid))
        for reveals in (first, second):
            assert [facts["automatic"] for facts in reveals] == [[1]] * 3
            (bid,) = {tuple(facts["bids"][1]) for facts in reveals}
            seen.add(bid)
    assert len(seen) > 5


ON_BOTH_PYTHONS = """
import json
from tablecore.tears.combatant import Combatant
from tablecore.tears.opponent import choose_approach
from tablecore.tears.opponent import choose_bid
from tablecore.table import Table
from tablecore.tears.rules import Contest
from tablecore.tears.rules import Side

class Counting:
    draws = 0
    def below(self, bound):
        self.draws += 1
        return self.draws % bound

def choices(rules, actor, sides):
    table = Table()
    table.state.update(rules)
    pair = [Combatant(0, sheet, counts, table.house) for sheet, counts, _ in sides]
    seats = [Side(pair[seat], sides[seat][2]) for seat in (0, 1)]
    contest = Contest(seats, rules["scene"], table.house, actor)
    bids = [choose_bid(contest, seat, dice) for seat in (0, 1)]
    return bids + [choose_approach(table, pair[0], pair[1], actor, dice)]

dice = Counting()
with open(PATH) as file:
    print(json.dumps([choices(*case) for case in json.load(file)]))
"""


def test_micropython_chooses_as_cpython_does(tmp_path, capsys):
    cases = []
    for contest in spread(12, 200, ANY_ROUND):
        rules = {rule: contest.house[rule] for rule in auction.RULES} | {"scene": contest.scene}
        sides = [
            [each.character.stored_sheet, each.character.counts(), [0, each.approach, 1, 1, 0, 2]]
            for each in contest.sides
        ]
        cases.append([rules, contest.actor, sides])
    path = tmp_path / "cases.json"
    path.write_text(json.dumps(cases))
    script = f"PATH = {str(path)!r}" + ON_BOTH_PYTHONS
    exec(script, {})
    on_cpython = json.loads(capsys.readouterr().out)
    assert len(on_cpython) == len(cases)
    assert json.loads(micropython.run("-c", script)) == on_cpython
