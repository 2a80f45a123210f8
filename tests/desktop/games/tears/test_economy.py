"""`tabledial economy`: small cases with known answers, and the command as a user runs it."""

import json
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from html.parser import HTMLParser
from itertools import product
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

from tablecore.characters import sheets
from tabledial.errors import Problem
from tabledial.games.tears.economy import edges, page, report
from tabledial.games.tears.economy.estimate import Measure
from tabledial.games.tears.economy.play import MOST_ACTIONS_EACH, Day, Stage
from tabledial.games.tears.economy.setting import BIDDING_RULES, Setting, house_rules, names
from tabledial.games.tears.economy.study import Study

ROSTER = Path(__file__).parents[3] / "data" / "roster.csv"
ALONE = Setting.of([{"name": "Ada"}], "steady", {})


def plain(**sheet):
    """Unrated and unarmed, with pools too deep to matter, so that only the bids decide."""
    usual = {"name": "Plain", "kind": "unit", "ratings": [0, 0, 0], "pool": 30, "wound_limit": 1}
    return sheets.checked(usual | {"temperament": "cautious"} | sheet)


def fold(*_):
    return [0, 0, 0]


def tallies(setting, days, *bidders):
    return [Day(setting, f"day {number}", *bidders).play().tally for number in range(days)]


def assert_agrees(estimate, answer, within):
    """Twice a 95% margin is four standard errors, which no seed should reach."""
    assert abs(estimate.mean - answer) <= 2 * estimate.margin <= within


def economy(folder, *arguments):
    command = [sys.executable, "-m", "tabledial", "--data", folder, "economy", *arguments]
    return subprocess.run(command, capture_output=True, text=True, encoding="utf-8", check=False)


@pytest.mark.slow
def test_a_duel_lasts_and_costs_what_arithmetic_says():
    # With a stake of 3, each side bids 0, 1 or 2 in each round, evenly: 2 points an action.
    # The actor needs the higher goal bid, and the first Wound ends the fight.
    lands = fmean(actor > defender for actor, defender in product(range(3), repeat=2))
    length = (1 - (1 - lands) ** MOST_ACTIONS_EACH) / lands
    trials = tallies(Setting([plain()], [plain()], [], fights=1, obstacles=0), 2000)
    assert_agrees(Measure("actions", "fights", "").of(trials), length, within=0.25)
    assert_agrees(Measure("won", "fights", "").of(trials), 1 / 2, within=0.05)
    assert_agrees(Measure("spent", "actions", "").of(trials), 2, within=0.07)


def test_obstacles_empty_a_pool_as_often_as_counting_says():
    costs = range(2, 5)
    ways = list(product(product(range(3), costs), repeat=2))
    sweat = fmean(sum(cost for approach, cost in way if approach == 1) // 4 for way in ways)
    party, ends_at_once = [plain(pool=4, wound_limit=3)], {"goal_tie": "actor"}
    setting = Setting(party, [plain()], [], ends_at_once, fights=1, obstacles=2, costs=costs)
    trials = tallies(setting, 2000, fold, fold)
    assert_agrees(Measure("sweat", "scoundrels", "").of(trials), sweat, within=0.05)


def test_initiative_is_worth_a_wound_dealt_and_a_wound_spared():
    setting = Setting([plain()], [], [])
    without, with_it = (
        [edges.initiative(Stage({}, str(seed)), setting, has_it) for seed in range(2000)]
        for has_it in (False, True)
    )
    # Either way the actor lands 1 blow in 3, at a stake of 3, and both spend alike.
    assert_agrees(Measure("worth", "actions", "").change(without, with_it), 2, within=0.2)


def test_supremacy_is_worth_its_rating_so_nothing_to_the_unrated():
    def gain(rating):
        setting = Setting([plain(ratings=[rating] * 3)], [], [])
        without, with_it = (
            [edges.supremacy(Stage({}, str(seed)), setting, has_it) for seed in range(500)]
            for has_it in (False, True)
        )
        return Measure("acted", "actions", "").change(without, with_it)

    assert gain(0).mean == 0
    assert_agrees(gain(3), 1 / 2, within=0.1)  # beyond a cautious rival's reach: from half to all


def test_with_no_bid_for_initiative_the_better_rated_acts_and_each_bids_once():
    def one_point(*_):
        return [1, 0, 0]

    stage = Stage({"initiative_bid": False}, "seed")
    pair = [stage.enter(plain(ratings=[rating] * 3)) for rating in (1, 2)]
    contest = stage.contest(pair, (0, 0))
    action = stage.resolve(contest, (one_point, one_point))
    assert (contest.actor, action.initiative, action.spent) == (1, None, [1, 1])


def test_a_fight_in_which_nobody_bids_is_given_up():
    (tally,) = tallies(Setting([plain()], [plain()], [], fights=1, obstacles=0), 1, fold, fold)
    assert (tally["stalemates"], tally["won"], tally["actions"]) == (1, 0, MOST_ACTIONS_EACH)


def test_intervals_hold_the_truth_95_times_in_100():
    luck, measure = Random(1), Measure("pips", "dice", "")

    def trial():
        dice = luck.randint(1, 3)
        return {"dice": dice, "pips": sum(luck.randint(1, 6) for _ in range(dice))}

    estimates = [measure.of([trial() for _ in range(80)]) for _ in range(1000)]
    assert 0.925 < fmean(each.low <= 3.5 <= each.high for each in estimates) < 0.97


def test_the_loophole_pays_until_the_house_rule_closes_it():
    study, steps = Study(Setting.of(None, "steady", {}), seed=1, days=20), Counter()
    findings = study.run(lambda: steps.update(["done"]))
    verdicts = [(trick.pays(trick.open), trick.pays(trick.closed)) for trick in findings.tricks]
    assert verdicts == [(True, False), (True, False)]
    assert steps["done"] == study.steps


def test_a_rule_in_force_is_compared_with_its_absence():
    unarmed = replace(ALONE, house={"stack_bonuses": False}, mooks=[plain()], fights=1)
    changes = report.as_json(Study(unarmed, seed=1, days=5).run())["house_rules"]
    assert "stack_bonuses=false" not in changes
    assert changes["stack_bonuses=true"]["wounds"] == {"mean": 0, "low": 0, "high": 0}


def test_the_seed_decides_everything():
    first, again, other = (report.as_json(Study(ALONE, seed, 5).run()) for seed in (1, 1, 2))
    assert first == again
    assert first["day"] != other["day"]


class Outline(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = Counter(), set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags[tag] += 1
        self.attributes |= dict(attributes).keys()

    def handle_data(self, data):
        self.text += data


def test_the_page_stands_alone_and_names_stay_text():
    cast = [{"name": "<script>go()</script>"}, {"name": "<img src=x> & co", "kind": "mook"}]
    outline = Outline(page.html(Study(Setting.of(cast, "steady", {}), 1, 5).run()))
    assert outline.tags["svg"] == 4
    assert not {"script", "img", "link"} & outline.tags.keys()
    assert not {"src", "href"} & outline.attributes
    assert all(sheet["name"] in outline.text for sheet in cast)


def test_a_roster_brings_its_own_foes_and_the_usual_fill_the_gap():
    rat = {"name": "Rat", "kind": "mook", "encounter": "Pit"}
    setting = Setting.of([{"name": "Ada"}, rat], "steady", {})
    cast = (setting.party, setting.mooks, setting.leaders)
    assert [names(each) for each in cast] == [["Ada"], ["Rat"], ["Captain"]]
    with pytest.raises(Problem, match="no scoundrel"):
        Setting.of([{"name": "Rat", "kind": "mook"}], "steady", {})


@pytest.mark.parametrize(
    ("pair", "remedy"),
    [("doubles=total", "one of: wound_bonus"), ("overdraw", "overdraw=false or overdraw=true")],
)
def test_a_wrong_house_rule_is_told_the_right_ones(pair, remedy):
    with pytest.raises(Problem, match=remedy):
        house_rules([pair])


def test_the_command_gives_json_for_a_roster_and_house_rules(tmp_path):
    options = ["--roster", ROSTER, "--house", "Overdraw=True", "--days", "20", "--fights", "1"]
    result = economy(tmp_path, *options, "--json")
    found = json.loads(result.stdout)
    assert found["party"] == ["Ada", "Bo", "Zoë"]
    assert found["house"]["overdraw"] is True
    assert sum(found["fight_lengths"].values()) == 20
    assert not list(tmp_path.iterdir())


def test_the_command_prints_tables_and_writes_the_page(tmp_path):
    roster = tmp_path / "party.csv"
    roster.write_text("name,power,technique,cunning\n[/bold] :dog:,3,2,1\n")
    result = economy(tmp_path / "new", "--roster", roster, "--days", "20", "--fights", "1")
    assert "[/bold] :dog:" in result.stdout
    assert "Assumptions" in result.stdout
    assert "[/bold] :dog:" in (tmp_path / "new" / "economy.html").read_text(encoding="utf-8")


def test_a_page_with_nowhere_to_go_is_refused_before_the_run(tmp_path):
    result = economy(tmp_path, "--output", tmp_path / "missing" / "page.html")
    assert (result.returncode, result.stdout) == (1, "")
    assert "in a folder that exists" in result.stderr


def test_people_read_the_house_rules_in_words_and_programs_by_their_keys():
    findings = Study(Setting.of(None, "steady", {"overdraw": True}), 1, 5).run()
    text = Outline(page.html(findings)).text
    assert "under house rules (Bid past 0: yes)" in text
    assert "Free refills: no" in text
    assert [rule for rule in BIDDING_RULES if rule in text] == []
    assert "free_refills=false" in report.as_json(findings)["house_rules"]
