"""The sampler, the tallies and `tabledial roll`."""

import json
from collections import Counter

import pytest

from tablecore.checks import Refused
from tablecore.dice import throws
from tablecore.dice.odds import share
from tablecore.dice.sides import D66, FUDGE, limits
from tablecore.dice.source import Dice
from tablecore.story import tell
from tests.rig.desktop.desk import start, tabledial
from tests.rig.device.case_runner import MemoryTable
from tests.rig.dice_tables import ADA, BO, THUG, ready_made


@pytest.mark.parametrize("sides", [FUDGE, *range(1, 101)])
def test_every_byte_value_once_gives_every_face_equally(sides):
    low, high = limits(sides)
    possible = [n for n in range(low, high + 1) if sides != D66 or 1 <= n % 10 <= 6]
    share = 256 // len(possible)
    # Low and high by turns, as a long run of bytes to throw away is taken for a stuck source.
    unread = [byte for step in range(128) for byte in (step, 255 - step)]

    def source(size):
        return bytes(unread.pop() for _ in range(size))

    faces = throws.rolled(Dice(source), [sides] * share * len(possible))
    assert Counter(faces) == dict.fromkeys(possible, share)
    assert not unread


@pytest.mark.parametrize("block", [bytes(16), b"\xff" * 16, b"\x01\x02" * 8])
def test_a_stuck_source_is_reported_and_own_dice_still_work(block):
    play = MemoryTable(lambda size: block)
    with pytest.raises(Refused, match="stuck"):
        play.do("roll", "2d6")
    assert play.table.count == 0
    assert play.do("roll", "2d6", [2, 5])["total"] == 7


def test_a_mixed_roll_is_summed_and_told():
    play = MemoryTable()
    play.do("roll", "d20 - 2d4 + dF + 3", [17, 1, 4, -1])
    assert tell(play.event(2), play.table) == ["1d20-2d4+1dF+3 rolls 17 1 4 - (entered): 14."]


def test_only_the_keepers_own_usual_throws_are_tallied():
    play = ready_made("bits")
    before = dict(play.table.state)
    seen = Counter(sum(play.do("roll", "2D6")["dice"]) for _ in range(30))
    seen[sum(play.do("test", ADA, 0, 9)["dice"])] += 1
    play.do("roll", "2d6", [6, 6])
    play.do("roll", "3d6")
    play.do("roll", "2d6")
    play.do("undo", play.table.count, False)
    assert play.table.state == before | {f"2d6={total}": count for total, count in seen.items()}


def test_events_average_under_180_bytes():
    play = ready_made("bits")
    first = len(play.records)
    play.do("trial", "combative")
    for _ in range(4):
        play.do("test", ADA, 0, 9, True, False)
        play.do("next_turn", play.table.state["turn"][1])
        play.do("set_range", ADA, [THUG], "close")
        play.do("check", ADA, "Brawn", "normal", [THUG, "melee", -1])
        play.do("check", BO, "Thieving", "hard")
        play.do("opposed_check", [ADA, THUG], ["Brawn", "Melee"], "melee")
        play.do("roll", "4dF")
    longer_tags = len("0123abcd.012345.999") - len("test.boot.99")
    sizes = [len(record) + longer_tags for record in play.records[first:]]
    assert sum(sizes) / len(sizes) < 180


@pytest.mark.parametrize("words", [["-1d4+2d6-1"], ["-", "d4", "+", "2d6", "-1"]])
def test_roll_takes_a_leading_minus_and_a_count(tmp_path, words):
    rolls = json.loads(tabledial(tmp_path, "roll", *words, "--count", 200, "--json").stdout)
    assert len(rolls["rolls"]) == 200
    for roll in rolls["rolls"]:
        taken, one, other = roll["dice"]
        assert taken in range(1, 5) and {one, other} <= set(range(1, 7))
        assert roll["total"] == one + other - taken - 1
    assert len({tuple(roll["dice"]) for roll in rolls["rolls"]}) > 1


def test_roll_prints_faces_and_the_total(tmp_path):
    assert tabledial(tmp_path, "roll", "3d1-1").stdout == "3d1-1: [1 1 1] = 2\n"


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("3d1k2 luck", "3d1kh2 # luck: [(1) 1 1] = 2"),
        ("2d1>=1", "2d1>=1: [1* 1*] = 2 successes"),
        ("d1+5>=6", "1d1+5>=6: [1] = 1 (6 succeeds)"),
    ],
)
def test_roll_prints_what_counted(tmp_path, text, printed):
    assert tabledial(tmp_path, "roll", text).stdout == printed + "\n"


def test_json_has_the_places_of_dropped_exploded_and_successful_dice(tmp_path):
    printed = json.loads(tabledial(tmp_path, "roll", "3d4!kh2>=3", "--count", 200, "--json").stdout)
    for roll in printed["rolls"]:
        dice = roll["dice"]
        kept = [at for at in range(len(dice)) if at not in roll["dropped"]]
        assert sorted(dice[at] for at in kept) == sorted(dice)[-2:]
        assert [dice[at] for at in roll.get("exploded", [])] == [4] * (len(dice) - 3)
        assert roll.get("successes", []) == [at for at in kept if dice[at] >= 3]
        assert roll["total"] == len(roll.get("successes", []))


@pytest.mark.parametrize("lead", ["", "1+" * 200])
def test_the_command_line_points_at_a_mistake(tmp_path, lead):
    process = start(tmp_path, "roll", lead + "2d6 + x")
    printed, complaint = process.communicate()
    line, pointer = complaint.splitlines()
    assert (process.returncode, printed) == (1, "")
    assert line[pointer.index("^")] == "x" and len(line) < 80


def test_only_the_impossible_and_the_certain_are_shown_as_such():
    shown = [share(count, 10_000) for count in (0, 1, 9_999, 10_000)]
    assert shown == ["0.0%", "<0.1%", ">99.9%", "100.0%"]
