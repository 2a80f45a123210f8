"""The Host's private rolls, by key presses."""

import itertools

import pytest

from tablecore.common.rolls import private_rolls
from tabledial.virtual import unit as units
from tests.rig.desktop.desk import client_of
from tests.rig.dice_tables import latest, player_of
from tests.rig.network.chain_play import hand_over, seated
from tests.rig.player import chain


def waiting(player):
    state = player.table.state
    return [private_rolls.find(state, serial) for serial in private_rolls.serials(state)]


def tallied(player):
    return sum(count for key, count in player.table.state.items() if key.startswith("2d6="))


def roll_in_private(host, dice="2d6"):
    host.menu("Dice…")
    host.choose("Saved and recent" if "Dice, in private" in host.screen() else "In private", dice)
    host.expect("private", "hold OK:show")


def all_that_a_player_sees(faces):
    """Each picture and ring in turn, from the roll to History, undo and a restart."""
    host, ada, _ = seated(chain(3))
    host.node.submit(host.node.next_sender(), ["private_roll", "2d6 Spot", faces])
    seen = []

    def watch(ms):
        for _ in range(ms // 20):
            ada.wait(20)
            seen.append((bytes(ada.board.display.pixels()), ada.board.leds()))

    watch(1500)
    assert "The Host rolls in private." in ada.screen() and str(sum(faces)) in host.screen()
    for step in (
        lambda: ada.press("back"),
        lambda: ada.press("back", "ok"),
        lambda: ada.menu("History"),
        lambda: ada.press("back"),
        lambda: ada.menu("Dice…", "Fairness"),
        lambda: ada.press("back"),
        lambda: ada.hold("roll"),
        ada.reboot,
    ):
        step()
        assert "Spot" not in ada.screen()
        watch(200)
    return [each for each, _ in itertools.groupby(seen)]


@pytest.mark.usefixtures("every_pass")
def test_what_the_others_see_does_not_depend_on_the_faces():
    """The totals have as many digits, or a byte more on the cable would shift every moment."""
    assert all_that_a_player_sees([1, 2]) == all_that_a_player_sees([6, 3])


def test_holding_ok_shows_it_to_everyone_and_only_then_is_it_tallied():
    host, ada, bo = players = seated(chain(3))
    roll_in_private(host)
    (made,) = waiting(host)
    assert tallied(host) == 0
    host.hold()
    for each in players:
        each.expect("Host: 2d6", "shown", "OK:done")
    assert latest(ada)["dice"] == made.dice
    assert (tallied(bo), waiting(bo)) == (1, [])


def test_an_earlier_one_is_looked_at_and_shown_after_a_power_cut():
    host = player_of("tears")
    for dice in ("1d20", "1d100"):
        roll_in_private(host, dice)
        host.press("ok")
    first, second = waiting(host)
    host.reboot()
    host.expect("Last time", "The Host rolls in private.")
    host.press("ok")
    host.menu("Dice…", "Show a private roll", "1d20")
    host.expect(f"1d20 rolled {first.total}")
    host.press("back")
    assert len(waiting(host)) == 2
    host.press("ok", "ok", "ok")
    assert len(waiting(host)) == 2
    host.press("ok", "ok")
    host.choose("Show it to everyone")
    host.expect("shown")
    assert latest(host)["dice"] == first.dice and waiting(host)[0].dice == second.dice


def test_a_roll_that_took_anothers_place_meanwhile_is_not_shown_for_it():
    host = player_of("tears")
    roll_in_private(host)
    host.press("ok")
    host.menu("Dice…", "Show a private roll", "2d6")
    host.arrange("show_roll", 1)
    host.arrange("private_roll", "1d100")
    host.press("ok")
    host.choose("Show it to everyone")
    assert [made.expression for made in waiting(host)] == ["1d100"]


def test_rolls_stay_private_until_the_host_says_otherwise():
    host = player_of("tears")
    roll_in_private(host)
    host.turn(1)
    host.press("roll")
    host.expect("hold OK:show")
    host.press("ok", "roll")
    host.expect("hold OK:show")
    host.press("ok")
    host.hold("roll")
    host.expect("In private")
    host.choose("In the open", "1d6")
    host.expect("Roll:again", "OK:done")
    kinds = [event.kind for event in host.events()[-4:]]
    assert kinds == ["private_roll"] * 3 + ["roll"]


@pytest.mark.parametrize("way", ["menu", "list"])
def test_a_player_is_offered_nothing_private(way):
    host, ada, _ = seated(chain(3))
    roll_in_private(host)
    ada.wait(900)
    ada.press("ok")
    ada.menu("Dice…") if way == "menu" else ada.hold("roll")
    ada.expect("2d6")
    for _ in range(14):
        assert "private" not in ada.screen()
        ada.turn(1)


@pytest.mark.parametrize("between", ["Back", "a roll from the page", "a power cut"])
def test_nothing_but_the_host_ends_private_rolls(between):
    host = player_of("tears")
    host.menu("Dice…", "In private")
    host.press("back")
    if between == "a roll from the page":
        client_of(host).command(["roll", "3d6"])
        host.expect("Roll:again")
    elif between == "a power cut":
        host.reboot()
    host.press("roll")
    host.expect("hold OK:show")
    assert host.events()[-1].kind == "private_roll"


def test_a_host_who_has_lost_the_seat_is_told_before_any_roll_is_open():
    host, ada = chain(2)
    roll_in_private(host)
    ada.wait(900)
    ada.press("ok")
    host.press("ok")
    hand_over(host, ada)
    host.press("roll")
    host.expect("Only the Host rolls in")
    assert host.events()[-1].kind == "host"
    host.press("ok", "roll")
    assert host.events()[-1].kind == "roll"


def test_a_player_who_keeps_the_table_cannot_look_while_the_host_is_away():
    ada, host = chain(2)
    hand_over(ada, host)
    ada.menu("Claim a seat", "Ada")
    roll_in_private(host)
    units.unlink(ada.unit)
    ada.wait(3000)
    while "OK:menu" not in ada.screen():
        ada.press("ok")
    ada.menu("Dice…")
    assert ada.node.runs_the_rest() and "Fairness" in ada.screen() and "private" not in ada.screen()


def test_a_result_comes_back_covered_after_a_players_request():
    host, ada = seated(chain(2))
    host.arrange("lock", True)
    roll_in_private(host, "1d100")
    ada.wait(900)
    ada.press("back", "ok")
    host.expect("Ada asks")
    ada.press("back")
    host.expect("Your roll is covered")
    host.wait(900)
    host.press("ok")
    host.expect("hold OK:show")
