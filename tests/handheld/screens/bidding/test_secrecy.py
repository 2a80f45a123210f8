"""Nothing but the bidder's own screen, while dialling, may depend on a bid."""

import pytest

from tablecore.checks import Refused
from tablecore.protocol import frames, replication
from tests.rig.desktop.desk import client_of
from tests.rig.observer import Observer
from tests.rig.player import Player


def to_the_dial(player, goal=False):
    player.challenge("Ada", "blood", "Bo", "sweat")
    player.press("ok")
    if goal:
        player.bid_round(1, 1)
    player.press("ok")
    return player


def seen_from_sealing(bid, goal):
    player = to_the_dial(Player().start(), goal)
    if goal:
        for wheel, (humour, points) in enumerate(bid.items()):
            player.press(humour)
            player.dial(points, wheel)
    else:
        player.dial(bid)
    observer = Observer(player, at=40_000)
    player.hold()
    observer.begin()
    player.press("ok")
    player.seal({"sweat": 2} if goal else 2)
    player.wait(2000)
    player.expect("OK:reveal")
    return observer.seen()


@pytest.mark.slow
@pytest.mark.usefixtures("every_pass")
def test_two_initiative_bids_look_the_same_from_sealing_to_the_reveal():
    first, *others = (seen_from_sealing(bid, False) for bid in (3, 0, 7, 10))
    assert others == [first] * 3


@pytest.mark.usefixtures("every_pass")
def test_two_goal_bids_look_the_same_from_sealing_to_the_reveal():
    modest = seen_from_sealing({"blood": 1, "sweat": 0, "tears": 0}, True)
    assert modest == seen_from_sealing({"blood": 9, "sweat": 10, "tears": 4}, True)
    assert all(len(channel) > 1 for channel in (modest["screen"], modest["leds"], modest["usb"]))


def test_the_ring_and_the_flash_stay_still_while_dialling(player):
    to_the_dial(player)
    strip, commits = player.board.strip, player.board.flash.commits
    for _ in range(12):
        player.turn(1)
        assert (player.board.strip, player.board.flash.commits) == (strip, commits)


def test_the_dial_opens_unknown_and_cannot_be_sealed_so(player):
    to_the_dial(player)
    player.press("ok")
    player.hold()
    assert player.lines()[2] == "?"


def test_the_first_click_lands_anywhere_and_the_dial_wraps(player):
    to_the_dial(player)
    landings = set()
    for _ in range(60):
        player.turn(1)
        landings.add(int(player.lines()[2]))
        player.press("back", "ok", "ok")
    assert landings == set(range(11))
    player.dial(10)
    player.turn(1)
    assert player.lines()[2] == "0"


def test_a_setting_starts_the_dial_at_zero(player):
    player.menu("Settings", "Dial starts at")
    player.press("back")
    to_the_dial(player).turn(4)
    assert player.lines()[2] == "3"


def test_emptying_a_humour_is_warned_of_and_takes_a_held_ok(player):
    to_the_dial(player).dial(10)
    player.press("ok")
    player.expect("0: WOUND", "total 16", "hold OK")
    player.hold()
    player.expect("Pass to")


def test_a_bid_can_be_withdrawn_unseen_until_the_hand_over(player):
    to_the_dial(player).seal(4)
    player.press("back")
    assert player.node.round()[1] == []
    player.press("ok")
    assert player.lines()[2] == "?"
    player.seal(5)
    player.press("ok", "back", "ok")
    player.expect("Pass to", "Back:pause")
    assert player.node.round()[1] == [0]


def test_input_queued_at_a_hand_over_is_dropped(player):
    to_the_dial(player).dial(4)
    for down, delay in ((True, 0), (False, 50), (True, 120), (False, 170)):
        player.board.set_key("ok", down, delay)
    player.wait(1000)
    player.expect("Pass to")


@pytest.mark.parametrize("stop", ["cancel", "reboot"])
def test_stopping_a_goal_bid_costs_nothing_and_keeps_the_initiative(player, stop):
    to_the_dial(player, goal=True)
    before = (dict(player.table.state), player.table.count)
    player.seal({"blood": 5})
    if stop == "reboot":
        player.reboot()
        player.expect("Last time")
        player.press("ok")
    else:
        player.press("ok", "back")
        player.choose("Cancel the bids")
    player.expect("Goal", "Ada is the actor")
    assert (player.table.state, player.table.count) == before
    assert player.node.round()[1] == []


def test_the_desktop_can_cancel_a_round_but_not_bid_or_reveal(player):
    to_the_dial(player).seal(4)
    player.press("ok")
    player.seal(2)
    desktop = client_of(player)
    token, count = desktop.status().round, player.table.count
    for command in (["reveal", token], ["withdraw", token, 0], ["seal", token, 0, [100] * 3]):
        with pytest.raises(Refused, match="on a handheld"):
            desktop.command(command)
    for command in (["initiative", [[0] * 3] * 2, []], ["note", None, "psst"], ["undo", 3, True]):
        with pytest.raises(Refused, match="being made"):
            desktop.command(command)
    desktop.command(["cancel", token])
    assert (desktop.status().sealed, player.table.count) == ([], count)


def test_a_seal_is_as_long_on_the_wire_whatever_it_holds():
    from tablecore.journal.sealing import PADDING

    def length(bid):
        command = ["seal", "t.1", 0, [PADDING + points for points in bid], False]
        return len(frames.encode(replication.command_parts("a.b.1", command)[0]))

    assert length([0, 0, 0]) == length([61, 30, 9])
