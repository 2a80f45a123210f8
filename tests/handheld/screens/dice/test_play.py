"""Plain and free rolls, entered dice and fairness by key presses, and how every screen fits."""

import os
from collections import Counter

import pytest

from handheld.screens.dice import faces
from handheld.ui import font
from handheld.ui.canvas import WIDTH, fit
from tablecore.dice.sides import FUDGE
from tests.rig.dice_tables import crowd, drawn, latest, player_of
from tests.rig.manual import dice
from tests.rig.player import Player, chain


@pytest.fixture
def player():
    return player_of("tears")


@pytest.mark.parametrize(
    ("game", "usual", "other"), [("tears", "2d6", "4dF"), ("steel", "4dF", "2d6")]
)
def test_roll_is_one_press_and_the_knob_changes_the_dice(game, usual, other):
    player = player_of(game)
    player.press("roll")
    player.expect("Roll:again")
    facts = latest(player)
    assert drawn(player, 3, font.large(str(sum(facts["dice"]))))
    player.turn(1)
    player.press("roll")
    player.expect("Roll:again")
    player.press("ok", "roll")
    assert [event.facts()["expression"] for event in player.events()[-3:]] == [usual, other, other]


def test_the_faces_drawn_are_the_faces_rolled(player):
    def dark_marks(face, sides):
        lit = sum(column.bit_count() for page in faces.picture([face], [sides]) for column in page)
        return 14 * 14 - 4 - lit

    assert [dark_marks(face, 6) for face in range(1, 7)] == [4 * pips for pips in range(1, 7)]
    assert [dark_marks(face, FUDGE) for face in (-1, 0, 1)] == [16, 0, 28]
    player.press("roll")
    player.expect("Roll:again")
    assert drawn(player, 1, faces.picture(latest(player)["dice"], [6, 6]))


def test_the_result_is_saved_before_the_tumble(player):
    player.arrange("roll", "2d6")
    player.expect("Any key:skip")
    facts = latest(player)
    player.reboot()
    assert latest(player) == facts and facts["expression"] == "2d6"


def test_a_key_skips_the_tumble_and_does_nothing_else(player):
    player.arrange("roll", "2d6")
    player.expect("Any key:skip")
    count = player.table.count
    player.board.set_key("roll", True)
    player.board.set_key("roll", False, 70)
    player.expect("Roll:again", within=100)
    player.wait(1000)
    assert player.table.count == count


def test_a_stuck_source_is_reported_on_screen():
    player = Player(urandom=bytes).start()
    count = player.table.count
    player.press("roll")
    player.expect("random source is stuck")
    assert player.table.count == count


def test_a_free_roll_takes_sums_and_differences(player):
    player.menu("Dice…", "Any dice")
    player.press("ok")
    player.turn(-2)
    player.press("sweat")
    player.turn(6)
    player.press("ok", "back", "tears")
    player.turn(3)
    player.press("roll")
    player.expect("1d20-2dF+3", "Roll:again")
    first, *taken = latest(player)["dice"]
    assert drawn(player, 3, font.large(str(first - sum(taken) + 3)))


def test_a_free_roll_stops_at_100_dice(player):
    player.menu("Dice…", "Any dice")
    player.turn(120)
    player.press("ok", "sweat")
    player.turn(1)
    player.press("roll")
    player.expect("100d100", "the rest are in the log")
    assert int(player.lines()[4]) == sum(latest(player)["dice"])


def test_own_dice_are_dialled_corrected_marked_and_asked_for_again(player):
    player.menu("Dice…", "Enter my own 2d6")
    player.press("ok", "back")
    player.turn(3)
    player.press("ok")
    player.turn(-2)
    player.press("ok")
    player.expect("entered")
    rolled = {"expression": "2d6", "dice": [6, 1], "total": 7, "entered": True, "who": None}
    assert latest(player) == rolled | {
        "groups": [[6, 2]],
        "marks": "",
        "tested": None,
        "name": None,
    }
    count = player.table.count
    player.press("roll")
    player.expect("Your d6 shows")
    player.press("back")
    player.expect("OK:menu")
    assert player.table.count == count


def test_fairness_counts_each_total_against_its_due(player):
    player.menu("Dice…", "Fairness")
    player.expect("0 rolls")
    for _ in range(72):
        player.arrange("roll", "2d6")
    seen = Counter(event.facts()["total"] for event in player.events() if event.kind == "roll")
    player.expect("2d6: 72 rolls")
    player.turn(-5)
    for total in range(2, 13):
        assert player.lines()[6] == f"{total}: seen {seen[total]}, due {12 - 2 * abs(7 - total)}.0"
        player.turn(1)
    for title in ("4dF: 0 rolls", "2d6: 72 rolls"):
        player.press("ok")
        player.expect(title)


def test_a_chain_shows_each_roll_everywhere():
    players = chain(3)
    for roller in players[::-1]:
        roller.press("roll")
        roller.wait(1000)
        assert {int(player.lines()[3]) for player in players} == {latest(players[0])["total"]}
        for player in players:
            player.press("ok")
    assert [event.kind for event in players[2].events()].count("roll") == 3


LONG_NAMES = ("Wordmongery", "Wilhelmina", "Captain Voss", "Dock Thug", "City Watch")


def check_fit(canvas):
    """Nothing overlaps or leaves the glass, and only names are shortened."""
    for items in canvas._rows[1:]:  # a title is meant to cover its rule
        inked = set()
        for room, content, x, align in items:
            if isinstance(content, str):
                assert fit(content, room) == content or any(name in content for name in LONG_NAMES)
                content = font.columns(fit(content, room))
            start = x - len(content) * align // 2
            covered = set(range(start + 3 * content.startswith(bytes(3)), start + len(content)))
            ink = {at for at, column in enumerate(content, start) if column}
            assert not inked & covered and ink <= set(range(WIDTH)), items
            inked |= ink


TOURS = {
    "steel": "-1 blood -1 1 -2 ok 2 blood -2 ok tears sweat sweat tears tears sweat roll ok "
    "sweat 7 ok -2 ok 1 sweat sweat tears hold ok ok ok ok ok ok ok blood ok "
    "tears -2 ok 1 1 back back ok 1 ok back ok 2 ok 1 ok ok 1 ok 3 ok 1 back back",
    "bits": "-1 sweat sweat 9 hold ok ok ok ok ok ok 1 ok blood roll ok ok 1 ok back "
    "ok 2 ok -1 ok back back ok 3 ok 1 ok ok 4 ok 1 back",
}


@pytest.mark.parametrize("game", TOURS)
def test_screens_fit_with_the_longest_names(game):
    player = player_of(game)
    for command in crowd(game, "scoundrel"):
        player.arrange(*command)
    player.wait(2000)
    canvas = player.unit.app.session.ui.canvas
    keep = canvas.keep
    canvas.keep = lambda subject: (check_fit(canvas), keep(subject))
    for step in TOURS[game].split():
        if step == "hold":
            player.hold()
        elif step.isalpha():
            player.press(step)
        else:
            player.turn(int(step))
        player.wait(200)
        check_fit(canvas)
        assert ":" in player.lines()[7]


def test_the_manuals_key_scripts_still_play():
    sheets = dice.sheets()
    assert sheets.keys() == {"steel-check", "bits-test", "dice-ways"}
    assert all(len(set(screens)) == len(screens) > 1 for screens in sheets.values())


def test_two_power_ons_from_the_same_flash_roll_differently():
    def first_roll():
        player = Player(urandom=os.urandom)
        player.arrange("roll", "20d100")
        return player.events()[-1].facts()["dice"]

    assert first_roll() != first_roll()
