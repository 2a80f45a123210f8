"""A player who tries everything sees the same, whatever the Host's secrets are."""

import random

import pytest

from handheld.network.node import Node
from tablecore.story import tell
from tabledial.virtual import unit as units
from tests.rig.network.chain_play import hand_over
from tests.rig.player import chain

pytestmark = pytest.mark.slow

VOSS, THUG = 4, 5
SECRETS = [("Crypt", "Lich", "a duke", 17), ("Tower", "Ogre", "a frog", 82)]
SHORT_CUTS = ["Claim a seat", "Off stage", "Dice", "History", "Edit", "Add mooks", "Table", "Bring"]


def table_with(secrets, whereabouts, is_locked, player_keeps):
    encounter, foe, note, rolled = secrets
    players = chain(2)
    player, host = players if player_keeps else players[::-1]
    if player_keeps:
        hand_over(player, host)
    for command in (
        ["roster", [{"name": foe, "encounter": encounter}]],
        ["private_roll", f"1d100 # {foe}", [rolled]],
        ["edit", VOSS, {"note": note}],
        ["edit", THUG, {"note": note}],
        ["lock", is_locked],
    ):
        sender = host.node.next_sender()
        while (refusal := host.node.submit(sender, command)) is None:
            host.wait(100)
        assert refusal == ""
    host.wait(1000)
    if whereabouts == "off":
        host.unit.power_off()
    elif whereabouts == "cut off":
        units.unlink(players[0].unit)
    return player, host


def pry(player, rng):
    luck = rng.random()
    if luck < 0.35 and "OK:menu" in player.screen():
        player.turn(rng.randrange(1, 6))
        player.press("ok")
        label = rng.choice(SHORT_CUTS)
        for _ in range(25):
            if f"▶{label}" in player.screen():
                player.press("ok")
                break
            player.turn(1)
    elif luck < 0.6:
        player.turn(rng.choice((-2, -1, -1, 1, 1, 3)))
    elif luck < 0.62:
        player.hold()
    else:
        player.press(rng.choice(["ok"] * 6 + ["back"] * 5 + ["blood", "roll"]))


def seen(secrets, seed, *setting):
    """Up to when the story says that the player became the Host, if it ever does."""
    (player, host), rng, screens = table_with(secrets, *setting), random.Random(seed), []
    for _ in range(120):
        pry(player, rng)
        if "Any key:skip" in player.screen():  # the frame of a tumble hangs on a millisecond
            player.wait(1000)
        if host.unit.app and host.node.requests():
            host.wait(1000)
            host.press("back")
        if player.node.is_host() and player.table.count > 1:
            told = [line for each in player.events() for line in tell(each, player.table)]
            if any("takes the Host's seat" in line for line in told):
                break
        screens.append((player.screen(), player.board.display.pixels(), player.board.leds()))
    return screens


def first_difference(seed, *setting):
    one, other = (seen(secrets, seed, *setting) for secrets in SECRETS)
    assert len(one) > 10
    return next(((a[0], b[0]) for a, b in zip(one, other, strict=True) if a != b), None)


@pytest.mark.parametrize("player_keeps", [False, True])
@pytest.mark.parametrize("is_locked", [False, True])
@pytest.mark.parametrize("whereabouts", ["present", "off", "cut off"])
def test_two_runs_that_differ_in_a_secret_look_the_same(whereabouts, is_locked, player_keeps):
    seed = f"{whereabouts} {is_locked} {player_keeps}"
    assert first_difference(seed, whereabouts, is_locked, player_keeps) is None


def test_the_monkey_finds_secrets_that_are_left_in_view(monkeypatch):
    monkeypatch.setattr(Node, "sees_secrets", lambda node: True)
    assert first_difference("any", "off", True, True)
