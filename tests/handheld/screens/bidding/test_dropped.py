"""What is said of a sealed bid after a power cut, when nothing remembers it."""

from tests.rig.network.chain_play import seated
from tests.rig.player import chain


def test_passed_around_it_is_said_at_the_hand_over_and_the_dial_for_that_round_alone(player):
    player.challenge("Ada", "blood", "Bo", "sweat")
    player.press("ok")
    assert "dropped" not in player.screen()
    player.press("ok")
    player.seal(4)
    player.reboot()
    player.expect("Pass to", "Ada", "⚠ Bid dropped, if any")
    player.press("ok")
    player.expect("⚠ Bid dropped, if any. ↻:bid")
    player.seal(4)
    player.press("ok")
    player.seal(1)
    player.press("ok")
    player.await_totals()
    player.press("ok")
    player.expect("Ada acts")
    assert "dropped" not in player.screen()


def test_a_follower_says_so_only_if_the_keeper_lost_its_bid_too():
    players = host, ada, _ = seated(chain(3))
    ada.challenge("Ada", "blood", "Bo", "sweat")
    host.press("ok")
    ada.seal(4)
    ada.reboot()
    ada.expect("🔒 Ada", within=10_000)
    assert "dropped" not in ada.screen()
    for player in players:
        player.reboot()
    ada.expect("Ada: init.", "Bid dropped, if any", within=10_000)
