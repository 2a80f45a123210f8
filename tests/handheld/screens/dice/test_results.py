"""What the result of a roll shows, and that the worst one fits a handheld."""

import pytest

from handheld.screens.dice import faces
from handheld.ui import font
from tablecore.notation import DROPPED, EXPLODED, FAILURE, MOST_IN_A_LABEL, SUCCESS
from tabledial import client
from tests.handheld.screens.dice.test_play import check_fit
from tests.rig.dice_tables import WORST_FACES, crowd_on_real, drawn, player_of
from tests.rig.real import RealPlayer


def showing(text, dice):
    player = player_of("tears")
    canvas = player.unit.app.session.ui.canvas
    keep = canvas.keep
    canvas.keep = lambda subject: (check_fit(canvas), keep(subject))
    player.arrange("roll", text, dice)
    player.expect("Roll:again")
    return player


@pytest.mark.parametrize(
    ("text", "thrown", "shown", "fates", "figure", "caption"),
    [
        ("d20+5 adv to hit", [4, 17], [4, 17], [DROPPED, 0], "22", "to hit"),
        ("d20!", [20, 3], [20, 3], [EXPLODED, 0], "23", ""),
        ("3d20>=8", [8, 2, 10], [10, 8, 2], [SUCCESS, SUCCESS, FAILURE], "2", "successes"),
        ("d20+5>=15", [9], [9], [0], "14", "fails"),
    ],
)
def test_dice_are_drawn_as_they_counted(text, thrown, shown, fates, figure, caption):
    player = showing(text, thrown)
    assert drawn(player, 1, faces.picture(shown, [20] * len(shown), fates=fates))
    assert drawn(player, 3, font.large(figure))
    assert player.lines()[6] == caption


def test_each_fate_looks_different():
    fates = (0, DROPPED, EXPLODED, DROPPED | EXPLODED)
    assert len({tuple(faces.picture([6], [6], fates=[fate])) for fate in fates}) == len(fates)


def test_a_large_pool_is_listed_in_order():
    player = showing("8d10>=8", [3, 9, 1, 10, 7, 8, 2, 2])
    assert player.lines()[1] == "10* 9* 8* 7 3 2 2 1"
    assert drawn(player, 3, font.large("3"))


def test_the_longest_total_is_shown_whole():
    player = showing("d1*-999999999", [1])
    assert drawn(player, 3, font.double("-999999999"))


@pytest.mark.slow
def test_the_worst_rolls_fit_the_heap_of_a_full_table(tmp_path):
    label = " # " + "é" * MOST_IN_A_LABEL
    worst = [
        ["100d100ro100kh99>=2" + label, WORST_FACES],
        ["12d100dl1>=2!" + label, [100] * 120],
        ["*".join(["d1"] * 33)],
        ["(" * 8 + "+".join(["d99!"] * 17) + ")" * 8],
    ]
    with RealPlayer(tmp_path) as player:
        crowd_on_real(player, "tears")
        for arguments in worst:
            with player.running(), client.connect(player.device) as handheld:
                handheld.command(["roll", *arguments])
            player.expect("Roll:again")
            player.press("back")
            player.expect("Undo")
            player.press("back")
            player.reboot()
            player.expect("Last time")
            player.press("ok")
        player.menu("History")
        player.turn(len(worst) - 1)
        player.expect("100d100")
