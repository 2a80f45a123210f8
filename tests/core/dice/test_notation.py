"""Dice as people type them: what is read, what is refused, and what a roll then comes to."""

import json
import random

import pytest

from tablecore import notation
from tablecore.checks import Refused
from tablecore.events import LONGEST_HELD, Event
from tablecore.expression import Malformed, parse
from tablecore.story import tell
from tests.rig import micropython
from tests.rig.device.case_runner import MemoryTable
from tests.rig.dice_tables import WORST_FACES

SPELLINGS = {
    "4dF": ["4df", "4DF", " 4 d F ", "4dF.2", "4dFudge", "4dFATE", "+4dF", "4dF+0"],
    "4dF.1": ["4df.1"],
    "1d100": ["d%", "1D%", "d 100", "d\u00a0100"],
    "1d20-1d4+2": ["d20 - d4 + 2", "3+d20−d4-1", "1d20\t-1d4+002", "d20 + -d4 -- 2", "d20–d4++2"],
    "-2d6-1": ["-2d6-1", "- 1 - 2d6", "—2W6 + -1"],
    "7": ["7", "10-3"],
    "4d6kh3": ["4d6k3", "4D6KH3"],
    "4d6dl1": ["4d6d1", "4d6dl"],
    "2d20kh1+5": ["2d20kh+5", "d20+5 adv", "d20+5 with Advantage", "d20adv + 5", "d20+5 [Adv]"],
    "1d4+2d20kl1+1d20": ["d4+d20+d20 dis", "d4+d20+d20 disadvantage", "d4+d20+d20 disadv"],
    "2d20kh1r1>=15": ["d20r1>=15 adv"],
    "2d6ro1": ["2d6ro=1"],
    "6d10>=8!": ["6d10 >= 8!", "6d10≥8!", "6d10 ≥ 8!"],
    "1d20+5<=15": ["d20+5 ≤ 15"],
    "3d6=6": ["3d6==6"],
    "2d6*10": ["2d6x10", "2d6×10", "2d6 X 10"],
    "(2d6+1)*-1d4": ["( 2d6 + 1 ) x -d4"],
    "1d20+5 # to hit": ["1d20+5 to  hit", "d20+5#to hit", "d20 [to hit] + 5"],
    "1d8+3 # damage": ["1d8+3 damage"],
    "2d6+1d4 # Kälte, fire-bolt": ["2d6[Kälte]+d4 fire-bolt", "2d6 Kälte + d4 fire-bolt"],
    "2d20kh1 # to hit": ["d20 to hit adv", "d20 adv to hit"],
    "1d20 # adv, 2d6!!": ["d20 # adv, 2d6!!"],
}
MISTAKES = [
    ("", 0, "Expected a number or dice"),
    ("2d6+", 4, "Expected a number or dice"),
    ("2d6+++1", 5, "Expected a number or dice"),
    ("2d", 2, "Expected the sides"),
    ("2d²", 2, "Expected the sides"),
    ("2d6 3", 4, "Expected +, -"),
    ("1 0d6", 2, "Expected +, -"),
    ("1d6 1d20", 4, "Expected +, -"),
    ("6d10≥=8", 5, "Expected a face"),
    ("2d6)", 3, "Expected +, -"),
    ("0d6", 0, "1 to 100 dice"),
    ("60d6 - 41d6", 7, "1 to 100 dice"),
    ("99d6+d20 adv", 5, "1 to 100 dice"),
    ("51d6ro1!", 0, "over 1000 dice"),
    ("d0", 1, "1 to 100 sides"),
    ("2d101", 2, "1 to 100 sides"),
    ("9" * 5000 + "d6", 0, "at most 9 digits"),
    ("1+" * 600 + "1", 1000, "at most 1000 letters"),
    ("(" * 9 + "1" + ")" * 9, 8, "at most 8 deep"),
    ("1+(2d6", 2, "never closed"),
    ("2d6[cold", 3, "never closed"),
    ("2d6 d4", 4, "must touch its dice"),
    ("4d6 kh3", 4, "must touch its dice"),
    ("2d6 fire-d4", 4, "space before this minus"),
    ("d20 vs 15", 7, "after #"),
    ("d20 minus dF", 4, "not supported"),
    ("d6 # " + "a" * 41, 3, "1 to 40 letters"),
    ("d6 # \x1b[2J", 3, "control character"),
    ("d1!", 2, "would explode"),
    ("d2r1!", 4, "would explode"),
    ("d6r<7", 2, "would be rerolled"),
    ("d6r", 3, "Expected a face"),
    ("2d6>=7", 3, "in brackets"),
    ("3d6<=12", 3, "in brackets"),
    ("3#d20", 1, "in the label"),
    ("6d10! >=8", 6, "right after its dice"),
    ("6d10[fire]>=8", 10, "right after its dice"),
    ("4d6kh5", 3, "Cannot keep 5 of 4"),
    ("2d6d4", 3, "Cannot drop 4 of 2"),
    ("4d6d", 4, "how many dice to drop"),
    ("4d6kh3dl1", 6, "only one way"),
    ("9d6>=2d6", 6, "Only ! may follow"),
    ("2d6 adv", 4, "needs one d20"),
    ("d20 adv dis", 8, "needs one d20"),
    ("d6/0", 2, "divide by 0"),
    ("6/(d6-1)", 1, "divide by 0"),
    ("6/dF", 1, "divide by 0"),
    ("999999999*d6", 9, "more than 9 digits"),
    ("1<2<3", 3, "one test"),
    ("{2d6,d8}kh1", 0, "not supported"),
    ("floor(d6/2)", 0, "not supported"),
    ("3d6!!", 3, "not supported"),
    ("3d6!p", 3, "not supported"),
    ("d20cs>18", 3, "not supported"),
    ("d20 cs", 4, "not supported"),
    ("4d6sd", 3, "not supported"),
]
PIECES = (
    *("d6", "2d20", "d20", "4dF", "d66", "3d4", "1", "3", "10", "kh", "kl1", "d1", "r1", "ro<3"),
    *("!", ">=", ">", "<", "=", "+", "-", "+", "*", "/", "x", "(", ")", " ", " adv", " fire"),
    *("#", "[", "]", "–", "é", "İ", "K", "²", "\u2003", "🎲", "\0", ".", "%", "w", "f"),
)


def babble(count):
    choose = random.Random(17)
    return ["".join(choose.choices(PIECES, k=choose.randint(1, 7))) for _ in range(count)]


def test_every_usual_spelling_is_read():
    for tidy, spellings in SPELLINGS.items():
        assert {str(parse(each)) for each in [tidy, *spellings]} == {tidy}


@pytest.mark.parametrize(("text", "at", "cause"), MISTAKES, ids=lambda each: ascii(each)[:14])
def test_a_mistake_is_found_at_its_place(text, at, cause):
    with pytest.raises(Malformed) as caught:
        parse(text)
    assert caught.value.at == at
    assert cause in str(caught.value)


def test_any_text_is_refused_or_rolls_and_reads_back_the_same():
    choose, read = random.Random(0).choice, 0
    for text in babble(30_000):
        try:
            expression = parse(text)
        except Malformed as mistake:
            assert 0 <= mistake.at <= len(text), text
            continue
        read += 1
        outcome, again = expression.roll(choose), parse(str(expression))
        replayed = again.replay(outcome.faces)
        assert str(again) == str(expression), text
        assert (replayed.total, replayed.written()) == (outcome.total, outcome.written()), text
    assert read > 1000


READ = """
from tablecore.expression import Malformed, parse
def read(text):
    turn = iter(range(0, 99999, 7))
    try:
        expression = parse(text)
    except Malformed as mistake:
        return str(mistake)
    outcome = expression.roll(lambda options: options[next(turn) // 3 % len(options)])
    return [str(expression), outcome.written(), outcome.summary(), outcome.total]
"""


def test_micropython_reads_and_rolls_alike(tmp_path):
    texts = [each for tidy, spellings in SPELLINGS.items() for each in (tidy, *spellings)]
    texts += [text for text, _, _ in MISTAKES] + [text for text, _, _ in ROLLS] + babble(8000)
    (listed := tmp_path / "texts").write_text(json.dumps(texts, ensure_ascii=False), "utf-8")
    (script := tmp_path / "read.py").write_text(
        f"{READ}import json\nfor text in json.load(open({str(listed)!r})):\n"
        "    print(json.dumps(read(text)))"
    )
    exec(READ, here := {})
    printed = micropython.run(script).split("\n")[:-1]
    for text, line in zip(texts, printed, strict=True):
        assert json.loads(line) == here["read"](text), text


ROLLS = [
    ("4d6kh3", [3, 6, 3, 4], "(3) 6 3 4 (entered): 13"),
    ("3d6dh1", [5, 6, 1], "5 (6) 1 (entered): 6"),
    ("2d20kl1+5", [17, 4], "(17) 4 (entered): 9"),
    ("2d6!", [6, 6, 2, 3], "6! 6! 2 3 (entered): 17"),
    ("1d2!", [2] * 10, "2! " * 9 + "2 (entered): 20"),
    ("1d10!>=9", [9, 8], "9! 8 (entered): 17"),
    ("2d6!kh2", [6, 1, 4], "6! (1) 4 (entered): 10"),
    ("2d6ro<=2", [1, 2, 5], "(1) 2 5 (entered): 7"),
    ("5d6>4", [4, 5, 1, 6, 5], "6* 5* 5* 4 1 (entered): 3 successes"),
    ("2d6<3", [3, 2], "3 2* (entered): 1 success"),
    ("2d10>=8!", [10, 8, 2], "10!* 8* 2 (entered): 2 successes"),
    ("1d20+5>=15", [10], "10 (entered): 15 succeeds"),
    ("(2d6)>7", [3, 4], "3 4 (entered): 7 fails"),
    ("2+1d6*3", [4], "4 (entered): 14"),
    ("20-1d6-12/3/2", [4], "4 (entered): 14"),
    ("(1d6-8)/2", [1], "1 (entered): -4"),
    ("-1d6/2", [3], "3 (entered): -2"),
    ("1d66+2dF.1", [35, -1, 0], "35 - 0 (entered): 34"),
]


@pytest.mark.parametrize(("text", "faces", "words"), ROLLS, ids=[each[0] for each in ROLLS])
def test_a_roll_is_worked_out_and_told(text, faces, words):
    play = MemoryTable()
    facts = play.do("roll", text, faces)
    assert (facts["expression"], facts["dice"]) == (text, faces)
    assert tell(play.event(2), play.table) == [f"{text} rolls {words}."]


def test_a_test_of_the_total_is_stored_as_1_or_0():
    play = MemoryTable()
    assert [play.do("roll", "d20+5>=15", [face])["total"] for face in (9, 10)] == [0, 1]


@pytest.mark.parametrize(
    ("text", "faces", "cause"),
    [
        ("d6!", [6], "too few"),
        ("d6!", [5, 1], "a list of 1"),
        ("d66", [27], "cannot show 27"),
        ("d6r3", [3], "cannot show 3"),
        ("d6!", ["6"], "must be 1 to 6"),
        ("100d100!>=2", None, "over 128 dice"),
        ("999999999+1", None, "number added"),
    ],
)
def test_the_keeper_refuses_what_it_cannot_record(text, faces, cause):
    with pytest.raises(Refused, match=cause):
        MemoryTable().do("roll", text, faces)


def test_an_old_d66_is_told_as_it_fell():
    event = Event(2, "roll", "pc.1.1", 0, ["2d66+1", [7, 60], 68, False], [])
    assert tell(event, MemoryTable().table) == ["2d66+1 rolls 7 60: 68."]


def test_a_label_is_told_and_only_an_unchanged_2d6_is_tallied():
    play = MemoryTable()
    for text in ("2d6r1", "2d6kh1", "2d6>=4", "2d6!"):
        play.do("roll", text)
    assert not play.table.state
    total = play.do("roll", "2d6 fire")["total"]
    assert play.table.state == {f"2d6={total}": 1}
    assert tell(play.event(6), play.table)[0].startswith("2d6 (fire) rolls ")


def test_the_worst_roll_is_a_record_that_a_handheld_holds_whole():
    play = MemoryTable()
    play.do("roll", "100d100ro100 # " + "🎲" * notation.MOST_IN_A_LABEL, WORST_FACES)
    assert len(play.records[-1]) < LONGEST_HELD
