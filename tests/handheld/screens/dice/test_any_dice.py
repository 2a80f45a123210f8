"""Setting a roll with no typing, its chance, and rolling it again."""

import random

import pytest

from handheld.screens.dice.any_dice import Dial, chance
from tablecore.dice.odds import share
from tablecore.expression import parse
from tabledial.odds import ways_of
from tests.handheld.screens.dice.test_play import check_fit
from tests.rig.dice_tables import crowd_on_real, latest, player_of
from tests.rig.player import chain
from tests.rig.real import RealPlayer


@pytest.fixture
def player():
    player = player_of("tears")
    player.menu("Dice…", "Any dice")
    player.inputs = 0
    return player


def follow(player, steps):
    for step in steps.split():
        player.press(step) if step.isalpha() else player.turn(int(step))


def roll(player):
    player.press("roll")
    player.expect("Roll:again")
    return latest(player)["expression"]


def test_the_usual_sides_come_first_and_none_is_left_out():
    dial, seen = Dial([[1, 4]], 0, 0, None), []
    for _ in range(100):
        seen.append(dial.written()[2:])
        dial.turn(1, 1)
    assert seen[:10] == ["4", "6", "8", "10", "12", "20", "100", "F", "66", "2"]
    assert set(seen) == {"F", *map(str, range(2, 101))}


@pytest.mark.parametrize(
    ("steps", "words", "expression", "inputs"),
    [
        ("blood 1", ["▶adv"], "2d20kh1", 3),
        ("blood -1 tears 5", ["disadv"], "2d20kl1+5", 5),
        ("3 blood 1 sweat -4", ["high 3"], "4d6kh3", 6),
        ("sweat -4 sweat 1", ["▶! on 6"], "1d6!", 5),
        ("sweat sweat 2", ["! on 19+"], "1d20!>=19", 4),
        ("tears 5 tears 15", ["sum 15+", "Chance: 55.0%"], "1d20+5>=15", 5),
        ("tears tears 11 blood blood 1", ["Chance: 75.0%"], "(2d20kh1)>=11", 7),
        ("5 sweat -2 tears tears -3", ["each 8+", "1+: 88.2%", "2+: 58.0%"], "6d10>=8", 7),
        ("tears tears 9 sweat sweat 1", ["ask the desktop"], "(1d20!)>=9", 7),
    ],
)
def test_a_roll_is_set_with_no_typing(player, steps, words, expression, inputs):
    follow(player, steps)
    player.expect(*words)
    assert (roll(player), player.inputs) == (expression, inputs)


def test_a_click_works_out_no_chance_and_leaves_none_that_is_stale(player):
    follow(player, "tears tears 11")
    player.expect("50.0%")
    player.board.turn(1)
    player.expect("sum 12+", within=100)
    assert "%" not in player.screen()
    player.expect("45.0%")


def test_advantage_is_entered_as_two_dice_and_exploding_dice_are_not_entered(player):
    follow(player, "sweat sweat 1")
    player.hold()
    assert "Any dice" in player.screen() and "hold" not in player.screen()
    follow(player, "-1 blood blood 1")
    player.hold()
    follow(player, "ok 7 ok")
    player.expect("entered")
    assert (latest(player)["dice"], latest(player)["total"]) == ([10, 17], 17)


def test_an_entered_d66_steps_over_faces_that_it_lacks(player):
    follow(player, "sweat 3")
    player.hold()
    follow(player, "1 ok")
    player.expect("entered")
    assert latest(player)["dice"] == [41]


def spun(rng, reach):
    dial = Dial([[1, 6]], 0, 0, None)
    for _ in range(rng.randint(1, 8)):
        if rng.random() < 0.15 and dial.has_room():
            dial.add()
        dial.turn(rng.choice((0, 1, 2, 3, 4, 5, 5)), rng.randint(-reach, reach))
    return dial


def test_whatever_is_dialled_is_read_as_it_is_written():
    rng = random.Random(0)
    for reach in (3, 150) * 1000:
        dial = spun(rng, reach)
        expression = parse(dial.written())
        assert (str(expression), expression.sides()) == (dial.written(), dial.sides())


def test_the_chance_is_the_desktops():
    rng, kinds = random.Random(0), set()
    for dial in (spun(rng, 4) for _ in range(1500)):
        if dial.has_test() and "%" in (words := chance(dial)):
            ways = ways_of(parse(dial.written()))
            base = 0 if dial.target else dial.bonus
            tails = [sum(n for total, n in ways.items() if total > base + at) for at in (0, 1)]
            shares = [share(tail, sum(ways.values())) for tail in tails]
            assert words.split()[1::2] == shares[: 1 if dial.target else 2], dial.written()
            kinds.add((bool(dial.target), "k" in dial.written(), dial.explodes()))
    assert len(kinds) == 4  # sums with and without advantage, pools with and without explosions


def test_the_widest_settings_fit(player):
    canvas = player.unit.app.session.ui.canvas
    keep = canvas.keep
    canvas.keep = lambda subject: (check_fit(canvas), keep(subject))
    for steps in ("blood", "blood 99 blood 1", "sweat 1 sweat 2", "tears tears -1", "120", "blood"):
        follow(player, steps)
        player.wait(300)
        for row in (1, 5):
            assert "…" not in player.lines()[row]
        assert player.lines()[5].split()[0].lstrip("▶") in ("keep", "high")


@pytest.mark.slow
def test_every_wheel_turns_on_real_micropython_at_a_full_table(tmp_path):
    with RealPlayer(tmp_path) as player:
        crowd_on_real(player, "tears")
        player.menu("Dice…", "Any dice")
        follow(player, "blood 1 tears 5 tears 15")
        player.expect("Chance: 79.8%")
        follow(player, "blood blood -1 blood 4 sweat -2 sweat 1 tears tears -18")
        player.expect("1+: 83.2%", "2+: 50.8%")
        player.press("roll")
        player.expect("5d10>=8!+5", "Roll:again")


def test_a_recent_roll_takes_two_inputs_and_the_last_takes_one():
    player = player_of("tears")
    for text in ("4d6kh3", "d8+3 damage", "d20+5"):
        player.arrange("roll", text)
        player.expect("Roll:again")
    for clicks, hint, expression in [
        (1, "damage", "1d8+3 # damage"),
        (1, "1d20+5", "1d20+5"),
        (2, "4d6kh3", "4d6kh3"),
    ]:
        player.inputs = 0
        player.turn(clicks)
        player.expect("Roll:" + hint)
        assert (roll(player), player.inputs) == (expression, 2)
    player.press("ok")
    player.inputs, count = 0, player.table.count
    assert (roll(player), player.inputs, player.table.count) == ("4d6kh3", 1, count + 1)


def test_roll_does_not_repeat_somebody_elses():
    host, guest = chain(2)
    host.arrange("roll", "d20")
    guest.expect("Back:undo")
    guest.wait(1000)
    guest.press("ok")
    assert roll(guest) == "2d6"


@pytest.mark.parametrize(
    ("first", "then", "expression"),
    [
        ("blood 1", "5 sweat -2 tears tears -3", "6d10>=8"),
        ("blood 1 tears 5 tears 15", "sweat -2 blood 5 tears tears -3", "6d10>=8"),
        ("3 blood 1 sweat -4 sweat 1", "sweat 2", "4d10"),
        ("5 sweat -2 tears tears -3", "1", "7d10>=8"),
        ("blood 1 tears 5 tears 15", "tears tears 2", "2d20kh1+5>=17"),
    ],
)
def test_the_last_roll_is_offered_again_but_leaves_nothing_on_other_dice(
    player, first, then, expression
):
    follow(player, first)
    roll(player)
    player.press("ok")
    player.menu("Dice…", "Any dice")
    follow(player, then)
    assert roll(player) == expression


def test_advantage_goes_from_the_screen_when_more_dice_are_dialled(player):
    follow(player, "blood 1 blood 5")
    player.expect("keep all")
    assert roll(player) == "6d20"
