"""Every hint is true, and no key lands on the wrong screen."""

import pytest

from tabledial import client
from tests.rig.dice_tables import ADA, VOSS, player_of
from tests.rig.evening import fight
from tests.rig.network.chain_play import hand_over, seated
from tests.rig.player import chain

BO_FIRST = [1, 1, 1, 2, 4, 6, 2, 3]


def kinds(player):
    return [event.kind for event in player.events()]


def trial_on_a_chain():
    players = chain(3)
    players[0].arrange("game", "bits")
    players[0].arrange("trial", "combative", BO_FIRST)
    players[0].wait(1000)
    for player in players:
        player.press("ok")
    return players


def go_loose(player, humour="blood"):
    player.menu("Settings", "Loose play")
    player.press("back", humour)
    player.turn(-1)


@pytest.mark.parametrize(("keys", "undone"), [((), "trial"), (("ok", "blood", "roll"), "test")])
def test_back_undoes_in_a_trial(keys, undone):
    player = player_of("bits")
    player.arrange("trial", "combative", BO_FIRST)
    player.press(*keys)
    player.expect("Back:undo")
    player.press("back", "ok")
    assert kinds(player)[-2:] == [undone, "undo"]


def test_any_dice_opens_again_after_entering_was_given_up(player):
    player.menu("Dice…", "Any dice")
    player.hold()
    player.press("back", "back")
    player.menu("Dice…", "Any dice")
    player.expect("Any dice", "d20")


@pytest.mark.parametrize("place", [0, 1])
def test_a_handheld_acts_for_its_claim_after_power_on(place):
    player = chain(2)[place]
    player.menu("Claim a seat", "Bo")
    player.reboot()
    player.expect("2 linked")
    player.press("blood")
    assert player.lines()[0].startswith("Bo ")


def test_an_ok_for_a_result_that_has_just_gone_skips_no_turn():
    first, second, _ = trial_on_a_chain()
    first.press("blood", "roll")
    second.expect("OK:done")
    first.wait(1000)
    first.press("ok", "ok")  # which ends 0.33 s after the second tap
    second.wait(70)
    second.press("ok")
    assert kinds(first).count("next_turn") == 1
    second.wait(200)
    second.press("ok")
    assert kinds(first).count("next_turn") == 2


def test_two_who_end_a_turn_at_about_the_same_time_end_one():
    first, second, _ = trial_on_a_chain()
    first.press("ok")
    second.press("ok")
    assert kinds(first).count("next_turn") == 1


@pytest.mark.parametrize(
    ("game", "keys"),
    [("bits", ("blood", "roll")), ("steel", ("blood", "ok", "roll")), ("tears", ("roll",))],
)
def test_only_whoever_rolled_can_roll_again(game, keys):
    host, roller = chain(2)
    host.arrange("game", game)
    host.wait(500)
    roller.press(*keys)
    roller.expect("Roll:again")
    host.wait(1000)
    count = host.table.count
    assert host.lines()[7] == "OK:done Back:undo"
    host.press("roll")
    assert host.table.count == count
    roller.press("roll")
    assert host.table.count == count + 1


def test_a_roll_from_the_desktop_is_the_hosts_to_repeat():
    keeper, host = chain(2)
    hand_over(keeper, host)
    client.Client(keeper.port(), clock=lambda: keeper.board.now / 1000).command(["roll", "2d6"])
    host.expect("Roll:again")
    keeper.expect("OK:done")
    assert "Roll" not in keeper.screen()


def test_a_keeper_that_is_the_host_is_told_that_the_gms_turn_is_its_own():
    keeper, second, _ = trial_on_a_chain()
    keeper.press("ok", "ok")
    keeper.expect("Your turn")
    second.expect("GM's turn")


@pytest.mark.parametrize(
    ("cost", "left", "preview", "wounds"), [(15, 10, "WOUND×2", 2), (30, 5, "OUT", 3)]
)
def test_several_consequences_are_foretold_and_take_a_held_ok(player, cost, left, preview, wounds):
    player.arrange("correct", ADA, {"blood": 2})
    player.act_alone("Ada", "blood", cost)
    assert player.lines()[4:6] == [f"2 > 0 > {left}", preview]
    assert player.lines()[7].startswith("hold OK:pay")
    assert player.character("Ada").wounds == 0
    player.hold()
    assert player.character("Ada").wounds == wounds


def test_dealing_a_wound_does_not_get_round_the_held_ok(player):
    player.arrange("correct", ADA, {"blood": 2})
    player.press("blood")
    player.turn(16)
    player.press("roll", "ok", "ok")
    player.expect("WOUND×2", "hold OK:pay")
    assert player.character("Ada").wounds == 0
    player.hold()
    assert [player.table.character(who).wounds for who in (ADA, VOSS)] == [2, 1]


def test_a_preview_names_each_kind_of_consequence(player):
    player.arrange("house", "free_refills", False)
    player.act_alone("Ada", "sweat", 22)
    player.expect("WOUND + SLOWED")


def test_the_last_wound_is_foretold_as_out_for_a_cost_and_for_a_bid(player):
    player.arrange("correct", ADA, {"blood": 2, "wounds": 2})
    player.press("blood")
    player.turn(4)
    player.expect("2 > 0 > 10", "OUT")
    player.press("back")
    player.challenge("Ada", "blood", "Bo", "sweat")
    player.press("ok", "ok")
    player.dial(2)
    player.expect("0: OUT")


def test_a_toast_belongs_to_the_latest_event(player):
    fight(player, "Ada", "Bo")
    player.press("back")
    player.choose("Undo this bid")
    player.bid_round({"blood": 1}, {"sweat": 5})
    player.press("ok")
    assert player.lines()[7] == "BST:act OK:menu Back:undo"


def test_a_full_pool_is_not_said_to_recover(player):
    player.press("blood", "ok")
    assert player.lines()[7] == "Nothing to recover"
    player.arrange("correct", ADA, {"blood": 2})
    player.press("blood", "ok")
    assert player.lines()[7] == "✓ Recovered"


@pytest.mark.parametrize("cause", ["reboot", "cancel"])
def test_a_dial_says_that_its_sealed_bid_was_dropped(cause):
    host, ada, bo = seated(chain(3))
    ada.challenge("Ada", "blood", "Bo", "sweat")
    host.press("ok")
    ada.seal(4)
    if cause == "reboot":
        host.reboot()
    else:
        bo.press("back")
        bo.choose("Cancel the bids")
    ada.expect("?", "Bid dropped")
    bo.expect("?")
    assert "dropped" not in bo.screen()
    for player in (ada, bo):
        player.seal(1)
    ada.await_totals()
    ada.press("ok")
    ada.expect("Ada acts")
    assert "dropped" not in ada.screen()


def test_a_loose_bid_is_dropped_when_the_counts_change_under_it(player):
    go_loose(player)
    player.choose("Start bidding")
    player.seal(4)
    player.arrange("correct", ADA, {"blood": 3})
    player.expect("Bid dropped", "holds 3")


@pytest.mark.parametrize(("loser_pays", "blood"), [(True, 7), (False, 10)])
@pytest.mark.parametrize("stop", ["back", "power cut", "a note and a power cut"])
def test_a_loose_defender_is_asked_until_they_answer(player, stop, loser_pays, blood):
    player.arrange("house", "loser_pays", loser_pays)
    go_loose(player)
    player.choose("Go straight to the goal", "I lost")
    player.seal({"blood": 3})
    player.press("ok", "ok")
    if stop == "back":
        player.press("back")
    else:
        if "note" in stop:
            player.arrange("note", None, "a slip")
        player.reboot()
    assert player.lines()[1] == "6"
    player.press("ok")
    player.choose("I lost, and take a Wound")
    assert player.character("Ada").counts() == [blood, 10, 11, 1, 0, 0]


def test_someone_who_falls_for_initiative_is_offered_no_goal_bid(player):
    player.arrange("correct", ADA, {"blood": 2, "wounds": 2})
    go_loose(player)
    player.choose("Start bidding")
    player.seal(2)
    player.press("ok", "ok")
    player.expect("OUT")
    player.press("ok")
    player.expect("OK:menu")


@pytest.mark.slow
@pytest.mark.parametrize("is_long", [False, True])
@pytest.mark.parametrize("key", ["ok", "back", "roll", "blood", "sweat", "tears"])
@pytest.mark.parametrize("game", ["tears", "steel", "bits"])
def test_repeating_one_key_from_home_changes_no_character(game, key, is_long):
    def characters():
        state = player.table.state
        return {key: state[key] for key in state if key[0] in "@#~" or key.startswith("range@")}

    player = player_of(game)
    player.arrange("counter", None, "Luck", 5)
    player.arrange("correct", 1, {"blood": 2, "sweat": 2, "tears": 2})
    before = characters()
    for _ in range(12):
        player.hold(key) if is_long else player.press(key)
        player.wait(600)
        assert characters() == before
