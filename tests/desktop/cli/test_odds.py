"""`tabledial odds`, against icepool and against every way that the roller can go."""

import json
import math
import subprocess
import sys
from collections import Counter
from fractions import Fraction

import icepool
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tablecore.dice.odds import percent
from tablecore.expression import Malformed, parse
from tabledial.errors import Problem
from tests.rig.desktop.desk import tabledial

NAMED = {"F": icepool.Die([-1, 0, 1]), "%": icepool.d(100)}
SIGNS = st.sampled_from("+-")
DICE = st.tuples(SIGNS, st.integers(1, 4), st.integers(1, 20) | st.sampled_from("F%"))


def distribution(expression):
    printed = tabledial("unused", "odds", expression, "--json").stdout
    return json.loads(printed)["distribution"]


@pytest.mark.slow
@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(st.lists(DICE, max_size=3), st.integers(-50, 50), st.sampled_from(["", " "]), st.booleans())
def test_odds_equal_icepools(terms, bonus, space, shouted):
    expected, words = icepool.Die([bonus]), []
    for sign, count, sides in terms:
        dice = count @ (NAMED[sides] if sides in NAMED else icepool.d(sides))
        expected = expected + dice if sign == "+" else expected - dice
        words += [sign, "" if count == 1 else str(count), "d", str(sides)]
    text = space.join([*words, f"{bonus:+}"])
    found = distribution(text.upper() if shouted else text.lower())
    assert {int(total): Fraction(chance) for total, chance in found.items()} == {
        total: Fraction(count, expected.denominator()) for total, count in expected.items()
    }


def enumerated(expression):
    """Every path through the roller, with its chance."""
    chances, paths = Counter(), [[]]
    while paths:
        path, throws = paths.pop(), []

        def draw(options, path=path, throws=throws):
            if len(throws) == len(path):
                paths.extend([*path, other] for other in range(1, len(options)))
                path.append(0)
            throws.append(len(options))
            return options[path[len(throws) - 1]]

        total = expression.roll(draw).total
        chances[total] += Fraction(1, math.prod(throws))
    return dict(chances)


def check_against_the_roller(text):
    found = {int(total): Fraction(chance) for total, chance in distribution(text).items()}
    assert found == enumerated(parse(text))
    assert list(found) == sorted(found)


def pieces(*choices):
    return st.tuples(*(st.sampled_from(each.split("|")) for each in choices)).map("".join)


SMALL = pieces("d4|2d3|dF|dF.1|2|-3|2d2kh1|2d3>1")
FORMS = {
    "keep": pieces("2|3|4", "d3|d4|dF|dF.1", "kh|kl|dh|dl", "1|2|3", "|>=1|<2|=1"),
    "advantage": pieces("d20", "|r1|>=11", "|+5|-d4|+3>=15", " adv| dis"),
    "explode": pieces("d4|2d3|2dF|d6r2", "!|!=1|!=0|!<0|!=3", "|kh1|kl1|dl1|dh1|kh2", "|+1"),
    "exploding pool": pieces("d4|2d3", "|kh1|dl1", ">=2!|=1!|<3!=1"),
    "several faces explode": pieces("d3|d4|d4r1", "!>=3|!<3", "|kh1|kl1"),
    "reroll": pieces("d|2d|3d", "3|4|F", "r|ro", "1|<=1|>0|=-1|>2", "|kh1|>=1"),
    "reroll and explode": pieces("d2ro1!|d3ro1!|d2ro2!", "|kl1"),
    "count": pieces("1|3|4", "d4|d6|dF", ">=|<=|>|<|=", "0|1|3", "|+1|>=2"),
    "other dice": pieces("|-", "d66|2d66|2d66kh1|d66r<21|3dF.1", "|+2|-d4"),
    "arithmetic": st.builds(
        "(({}){}({})){}({})".format,
        *(SMALL, pieces("+|-|*|/"), SMALL, pieces("+|-|*|/|>=|<=|>|<|="), SMALL),
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("form", FORMS)
@settings(derandomize=True, database=None, deadline=None, max_examples=25)
@given(st.data())
def test_odds_equal_an_enumeration_of_the_roller(form, data):
    text = data.draw(FORMS[form])
    try:
        parse(text)
    except Malformed:
        assume(False)
    check_against_the_roller(text)


def test_the_mean_is_exact_in_json_and_rounded_in_the_chart(tmp_path):
    assert (
        json.loads(tabledial(tmp_path, "odds", "4d6kh3", "--json").stdout)["mean"] == "15869/1296"
    )
    assert "The mean is about 12.245." in tabledial(tmp_path, "odds", "4d6kh3").stdout
    assert "The mean is 13.825." in tabledial(tmp_path, "odds", "d20 adv").stdout


@pytest.mark.parametrize(
    ("text", "why"),
    [("d4+99d6!", "99d6! can fall"), ("100d100dl1", "dl1 can"), ("50d100*50d100", "to combine")],
)
def test_slow_odds_are_refused_before_any_work(tmp_path, monkeypatch, text, why):
    monkeypatch.delattr("tabledial.odds.formulas.ways_of")
    with pytest.raises(Problem, match=why):
        tabledial(tmp_path, "odds", text)


def test_many_totals_are_charted_in_spans(tmp_path):
    rows = tabledial(tmp_path, "odds", "3d100").stdout.splitlines()
    assert rows[2].split()[:4] == ["3", "to", "4", "1/250000"]
    assert rows[-3].split()[:4] == ["299", "to", "300", "1/250000"]


def test_fractions_are_in_lowest_terms():
    assert distribution("2d2") == {"2": "1/4", "3": "1/2", "4": "1/4"}
    assert distribution("-5") == {"-5": "1/1"}


def test_the_largest_expression_is_exact():
    found = distribution("100d100")
    assert len(found) == 9901
    assert (found["100"], found["9999"]) == (f"1/{100**100}", f"1/{100**99}")


def test_percentages_round_to_the_nearest_tenth():
    for throws in (36, 81, 6561):
        for count in range(throws + 1):
            assert percent(count, throws) == f"{100 * count / throws:.1f}%"


def test_the_chart_has_bars_and_at_least(tmp_path):
    name, heading, *rows, mean = tabledial(tmp_path, "odds", "4df").stdout.splitlines()
    assert name == "4dF" and "At least" in heading and mean == "The mean is 0."
    assert rows[5].split()[:4] == ["1", "16/81", "19.8%", "38.3%"]
    bars = [row.count("█") for row in rows]
    assert bars == bars[::-1] and bars[:5] == sorted(set(bars))


def test_the_chart_never_rounds_to_impossible_or_certain(tmp_path):
    rows = tabledial(tmp_path, "odds", "20d6").stdout.splitlines()[1:]
    assert rows[1].split() == ["20", "<0.1%", "100.0%"]
    assert rows[2].split() == ["21", "<0.1%", ">99.9%"]


def run(*words):
    program = "import sys; from tabledial.cli import main; main(); print(*sys.modules)"
    return subprocess.run([sys.executable, "-c", program, *words], capture_output=True, text=True)


@pytest.mark.parametrize("words", ["roll 2d1 + 3", "roll --json d1", "odds 4dF", "odds d6 --json"])
def test_plain_dice_are_printed_alike_without_the_slow_libraries(tmp_path, words):
    *printed, modules = run(*words.split()).stdout.splitlines()
    assert printed == tabledial(tmp_path, *words.split()).stdout.splitlines()
    assert "tabledial.dice" in modules.split()
    assert not {"typer", "rich", "icepool"} & set(modules.split())


@pytest.mark.parametrize(
    ("words", "code", "said"),
    [("roll --json", 2, "Missing argument"), ("odds d6 --help", 0, "Usage"), ("roll 2d", 1, "^")],
)
def test_help_and_mistakes_are_still_answered(words, code, said):
    ended = run(*words.split())
    assert (ended.returncode, said in ended.stdout + ended.stderr) == (code, True)


def test_too_many_dice_are_refused(tmp_path):
    with pytest.raises(Problem, match="1 to 100 dice"):
        tabledial(tmp_path, "odds", "999999d100")
