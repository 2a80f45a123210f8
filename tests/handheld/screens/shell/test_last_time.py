"""What a power cut may have hidden is shown again at power-on."""

import pytest

from tablecore.story import tell
from tests.rig.dice_tables import player_of


@pytest.mark.parametrize(
    ("game", "keys"), [("steel", ["blood", "ok"]), ("bits", ["blood"]), ("tears", [])]
)
def test_a_roll_that_a_power_cut_hid_is_told_at_power_on(game, keys):
    player = player_of(game)
    player.press(*keys, "roll")
    event = player.events()[-1]
    player.reboot()
    player.expect("Last time")
    assert tell(event, player.table)[0] in " ".join(player.lines())
    player.press("ok")
    player.expect("OK:menu")


def test_a_reveal_that_a_power_cut_hid_is_shown_at_power_on(player):
    player.challenge("Ada", "blood", "Bo", "sweat")
    player.press("ok")
    player.bid_round(3, 1)
    for bid in ({"blood": 1}, {"sweat": 5}):
        player.press("ok")
        player.seal(bid)
    player.press("ok")
    player.expect("Reveal")
    files = {name: bytes(data) for name, data in player.board.flash.files.items()}
    player.reboot()
    player.expect("Ada is stymied", "5 10", "Last time")
    player.press("ok")
    player.expect("OK:menu")
    assert player.board.flash.files == files


def test_a_ranking_that_a_power_cut_hid_is_shown_at_power_on(player):
    player.menu("Free bid")
    player.press("ok")
    for bid in (7, 9):
        player.press("ok")
        player.seal(bid)
    player.press("ok")
    player.reboot()
    player.expect("Player 2 wins", "Last time")
    player.press("ok")
    player.expect("OK:menu")
