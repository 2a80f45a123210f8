"""BITS by key presses."""

import pytest

from handheld.ui import lights
from tablecore.bits.game import GM
from tablecore.bits.trials import seating, turn_order
from tests.rig.dice_tables import (
    ADA,
    BO,
    D6_THROWS,
    THUG,
    ZOE,
    crowd_on_real,
    latest,
    player_of,
    shows_chance,
    synced,
)
from tests.rig.player import chain
from tests.rig.real import RealPlayer

BO_FIRST = {"clockwise": [1, 1, 1, 2, 4, 6, 2, 3], "counterclockwise": [1, 1, 1, 2, 5, 6, 2, 3]}


@pytest.fixture
def player():
    return player_of("bits")


def ring(player):
    return list(player.unit.app.session.ui.lights)


@pytest.mark.slow
def test_a_trial_of_four_seats_at_a_full_table_under_the_heap_cap(tmp_path):
    with RealPlayer(tmp_path) as player:
        crowd_on_real(player, "bits")
        player.menu("Start a trial", "Social")
        player.expect("OK:begin", "GM", "Ada", "Bo", "Zoë")
        player.press("ok")
        turns = []
        for _ in range(4):
            player.expect("Round 1")
            turns.append(player.lines()[1])
            player.press("sweat", "roll")
            player.expect("Roll:again")
            player.press("ok", "ok")
        player.expect("Round 2", turns[0])
        player.press("back")
        player.menu("End the trial")
        table, events = synced(player, tmp_path)
        assert table.state == player.state()
    trial = next(event.facts() for event in events if event.kind == "trial")
    order = [(trial["first"] + step * (1 if trial["clockwise"] else -1)) % 4 for step in range(4)]
    assert turns == [("GM", "Ada", "Bo", "Zoë")[seat] + "'s turn" for seat in order]
    testers = [event.facts()["who"] for event in events if event.kind == "test"]
    assert testers == [seat or 4 for seat in order]
    assert (len(table.cast()), turn_order(table)) == (24, None)


def test_a_new_test_takes_5_inputs_and_rolling_again_1(player):
    player.point_at("Zoë")
    player.press("tears")
    player.dial(13)
    player.press("blood", "roll")
    player.expect("Roll:again")
    assert player.inputs == 5
    count = player.table.count
    player.press("roll")
    assert (player.inputs, player.table.count) == (6, count + 1)
    facts = latest(player)
    assert [facts[key] for key in ("who", "value", "threat", "edge")] == [ZOE, 2, 13, 4]


@pytest.mark.parametrize(
    ("keys", "bonus"), [((), 3), (("blood",), 7), (("sweat",), -1), (("blood", "sweat"), 3)]
)
def test_every_chance_on_screen_equals_an_enumeration(player, keys, bonus):
    player.press("blood", *keys)
    player.turn(-5)
    for threat in range(3, 22, 2):
        count = sum(a + b + bonus * (a != b) >= threat for a, b in D6_THROWS)
        assert player.lines()[2].split()[0] == str(threat) and shows_chance(player, count, 36)
        assert player.lines()[4] == f"{count}/36"
        player.turn(1)


def test_entered_doubles_are_critical(player):
    player.press("blood", "blood")
    player.hold()
    player.press("ok", "ok")
    player.expect("entered", "CRITICAL", "Doubles fail at threat 9", "= 13")


def test_initiative_takes_the_tables_own_dice(player):
    player.menu("Start a trial")
    player.hold()
    for name, clicks in (("GM", 0), ("Ada", 0), ("Bo", 0), ("Zoë", 1)):
        player.expect(name)
        player.turn(clicks)
        player.press("ok", "ok")
    player.expect("Counterclockwise", "▶Zoë 4+3 +3 10", "entered")


@pytest.mark.parametrize(
    ("way", "lit"), [("clockwise", [6, 7, 8]), ("counterclockwise", [4, 5, 6])]
)
def test_the_screen_and_the_ring_show_the_turn_and_the_way(player, way, lit):
    player.arrange("trial", "combative", BO_FIRST[way])
    player.press("ok")
    player.expect("Bo's turn", way.title(), "Next: " + ("Zoë" if way == "clockwise" else "Ada"))
    shown = ring(player)
    assert [led for led, colour in enumerate(shown) if colour != lights.OFF] == lit
    assert shown[6] == lights.WHITE
    player.press("back")
    assert [line.split()[0] for line in player.lines() if "●" in line] == ["▶Bo"]
    assert ring(player) == shown


def test_the_gm_tests_for_any_of_their_characters(player):
    player.arrange("trial", "combative", [6, 6] + [1, 2] * 3)
    player.press("ok")
    player.point_at("Dock Thug")
    player.press("blood", "roll")
    player.expect("Roll:again")
    player.press("ok")
    player.expect("GM's turn", "▶Dock Thug")
    assert latest(player)["who"] == THUG


def test_a_turn_outlasts_a_retirement_and_a_reboot(player):
    player.arrange("trial", "combative", BO_FIRST["clockwise"])
    player.press("ok")
    player.arrange("retire", BO)
    player.expect("Zoë's turn")
    player.reboot()
    player.menu("Back to the trial")
    player.expect("Zoë's turn")


def test_seats_and_values_are_edited(player):
    player.menu("Seats", "Ada", "Seat 4", "Dock Thug", "Seat 2", "City Watch", "Away")
    player.press("back")
    assert seating(player.table) == {GM: [4], 2: [BO, THUG], 3: [ZOE], 4: [ADA]}
    player.menu("Edit", "Thought")
    player.dial(4)
    player.press("ok")
    player.choose("✓ Save")
    player.expect("Ada 3 1 4")


def test_on_a_chain_only_the_handheld_that_is_up_turns_green():
    host, bo, zoe = players = chain(3)
    host.arrange("game", "bits")
    for player, name in zip(players, ("The Host", "Bo", "Zoë"), strict=True):
        player.expect("BITS")
        player.menu("Claim a seat", name)
    host.arrange("trial", "combative", BO_FIRST["clockwise"])
    zoe.expect("OK:begin")
    bo.press("ok")
    for up in (bo, zoe, host, host):  # the Host also runs Ada, whom nobody has claimed
        up.expect("Your turn")
        up.wait(1000)
        assert [player for player in players if ring(player) == [lights.GREEN] * 12] == [up]
        up.press("blood", "roll")
        for player in players:
            player.expect(": Body", "OK:done")
            assert ("Roll:again" in player.screen()) == (player is up)
        up.press("ok", "ok")
    for player in players:
        player.expect("Round 2")
    host.press("back")
    host.menu("End the trial")
    for player in players:
        player.expect("The trial is over")
        assert ring(player) == lights.DARK


def test_the_knob_turns_to_the_rest_of_a_long_initiative(player):
    for name in ("Cy", "Di", "Ed"):
        player.arrange("add", {"name": name, "kind": "scoundrel"})
    player.arrange("trial", "social", [1, 1, 6, 6] + [1, 1] * 5)
    player.expect("↻:more", "▶")
    first = player.lines()[1:7]
    player.turn(1)
    last, *rest = player.lines()[1:6]
    assert last and last not in first and not any(rest)
    assert "▶" not in last
