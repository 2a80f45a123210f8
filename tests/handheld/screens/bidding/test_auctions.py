"""Free bids with names, a purse and ties, by key presses."""

import pytest

from tablecore.checks import Refused
from tablecore.common.counters import counters
from tablecore.story import tell
from tests.rig.network.chain_play import seated
from tests.rig.observer import Observer
from tests.rig.player import chain
from tests.rig.restoring import checked_state
from tests.rig.ring import lit_over

pytestmark = pytest.mark.slow

ADA, BO, ZOE = 1, 2, 3


def gold(player):
    purse = counters.find(player.table, 0)
    return [purse.held(player.table.character(who)) for who in (ADA, BO, ZOE)]


def story(player):
    return " ".join(tell(player.events()[-1], player.table))


def at_the_first_lot():
    """The Host bids for Zoë."""
    host, ada, bo = seated(chain(3))
    host.arrange("counter", None, "Gold", 20)
    host.menu("Auction", "Purse", "Start bidding")
    return host, ada, bo


def bid(*pairs):
    for player, points in pairs:
        player.expect("?")
        player.seal(points)
    for player, _ in pairs:
        player.expect("Back:done")
    player.wait(400)


def test_three_lots_with_a_purse_and_a_tie():
    host, ada, bo = at_the_first_lot()
    bid((ada, 12), (bo, 5), (host, 9))
    bo.expect("Ada wins", "and pays 12 Gold", "2. Zoë 9")
    assert gold(bo) == [8, 20, 20]

    host.press("ok")
    ada.expect("Gold, up to 8")
    bid((ada, 3), (bo, 7), (host, 7))
    host.expect("A tie for first")
    assert gold(host) == [8, 20, 20]
    bo.press("roll")
    bo.expect("Raise 7 by, up to 13")
    assert story(host).startswith("Bo and Zoë bid again, from 7.")
    assert "?" not in ada.screen()
    bid((bo, 2), (host, 0))
    assert story(host) == "Bo wins with 9. The bids: Bo 9 and Zoë 7. Bo pays 9 Gold."

    host.press("ok")
    bid((ada, 8), (bo, 11), (host, 15))
    assert gold(ada) == [8, 11, 5]
    assert host.table.state == ada.table.state == bo.table.state
    assert lit_over(host, 6000).count("●" * 12) >= 3
    assert lit_over(host, 9000)[-1] == "●●●●········"


def seen_by_others(points):
    host, ada, bo = at_the_first_lot()
    bo.expect("?")
    observers = [Observer(each, at=30_000 + 50 * n) for n, each in enumerate((host, ada))]
    for observer in observers:
        observer.begin()
    bo.dial(points)
    bo.wait(36_000 - bo.board.now)
    bo.press("ok")
    bo.wait(39_000 - bo.board.now)
    assert host.node.round()[1] == [1]
    return [observer.seen() for observer in observers]


@pytest.mark.usefixtures("every_pass")
def test_no_other_handheld_can_tell_two_bids_apart():
    assert seen_by_others(0) == seen_by_others(20)


@pytest.mark.parametrize(("payer", "left"), [("everyone", [16, 16, 19]), ("nobody", [20, 20, 20])])
def test_who_pays_in_a_tie_and_one_undo(player, payer, left):
    player.arrange("counter", None, "Gold", 20)
    player.arrange("auction", [ADA, BO, ZOE], 0, payer)
    player.wait(400)
    state = dict(player.table.state)
    assert checked_state(sorted(map(list, state.items()))) == state
    for points in (4, 4, 1):
        player.press("ok")
        player.seal(points)
    player.press("ok")
    player.expect("A tie for first")
    assert gold(player) == left
    player.wait(400)
    player.press("back", "back", "ok")
    assert player.table.state == state


def test_numbered_players_who_tie_keep_their_numbers_after_a_power_cut(player):
    player.arrange("free_bid", 3)
    player.wait(400)
    for points in (40, 7, 40):
        player.press("ok")
        player.seal(points)
    player.press("ok")
    player.expect("A tie for first")
    player.reboot()
    player.expect("Last time", "Roll:the tied bid again")
    player.wait(400)
    player.press("roll")
    for name, points in (("Player 1", 1), ("Player 3", 2)):
        player.expect(name)
        player.press("ok")
        player.seal(points)
    player.press("ok")
    player.expect("Player 3 wins")


def test_any_bid_is_within_12_clicks_of_a_random_landing(player):
    def shown():
        return int(player.lines()[2])

    def way_to(bid):
        return (bid - shown() + 50) % 100 - 50

    player.arrange("free_bid", 2)
    player.wait(400)
    landings = set()
    for bid in range(100):
        player.press("ok")
        player.turn(1)
        landings.add(shown())
        ones = (way_to(bid) + 5) % 10 - 5
        player.turn(ones)
        player.press("blood")
        player.expect("↻:10s")
        tens = way_to(bid) // 10
        player.turn(tens)
        assert shown() == bid and 1 + abs(ones) + abs(tens) <= 12
        player.press("back", "ok")
    assert len(landings) > 50


def test_a_tie_can_be_bid_off_after_its_result_is_closed_or_its_rebid_undone(player):
    player.arrange("counter", None, "Gold", 20)
    player.arrange("auction", [ADA, BO, ZOE], 0)
    player.wait(400)
    for points in (4, 1, 4):
        player.press("ok")
        player.seal(points)
    player.press("ok")
    player.expect("A tie for first")
    player.wait(400)
    player.press("back")
    for _ in range(2):
        player.menu("Auction", "The tied bid again")
        assert story(player) == "Ada and Zoë bid again, from 4."
        player.arrange("undo", player.table.undoable, False)
        player.wait(600)
    player.menu("Auction", "Begin afresh")
    player.expect("Start bidding")


def pass_around(player, *bids):
    player.wait(400)
    for points in bids:
        player.press("ok")
        player.seal(points)
    player.press("ok")
    player.expect("Back:done")
    player.wait(400)


def test_the_last_terms_outlast_the_power_but_not_their_counter(player):
    player.arrange("counter", None, "Gold", 20)
    player.menu("Auction", "Purse", "✓ Zoë", "Start bidding")
    pass_around(player, 5, 3)
    player.reboot()
    player.wait(400)
    player.press("ok")
    player.menu("Auction", "Start bidding")
    pass_around(player, 1, 4)
    assert gold(player) == [15, 16, 20]
    player.press("back")
    player.arrange("drop_counter", 0)
    state = dict(player.table.state)
    assert checked_state(sorted(map(list, state.items()))) == state
    player.arrange("counter", None, "Health", 8)
    player.menu("Auction")
    player.expect("Purse none")


@pytest.mark.parametrize("terms", [5, [[ADA, BO], 2, "winner"], [[[1], 2], None, "winner"]])
def test_a_restore_refuses_last_terms_that_no_screen_could_show(terms):
    with pytest.raises(Refused, match="must be"):
        checked_state([["last_auction", terms]])


def test_ok_at_a_tie_has_the_tied_bid_again(player):
    player.arrange("counter", None, "Gold", 20)
    player.arrange("auction", [ADA, BO, ZOE], 0)
    pass_around(player, 4, 1, 4)
    player.expect("OK:break the tie Back:done")
    player.press("ok")
    assert story(player) == "Ada and Zoë bid again, from 4."


def test_a_note_does_not_close_a_tie(player):
    player.arrange("free_bid", 2)
    pass_around(player, 4, 4)
    player.arrange("note", None, "Neither blinks")
    player.wait(1000)
    player.menu("Free bid", "The tied bid again")
    assert story(player) == "Player 1 and Player 2 bid again."


@pytest.mark.parametrize("payer", ["winner", "everyone"])
def test_a_tie_ends_when_none_of_the_tied_can_bid_more(player, payer):
    player.arrange("counter", None, "Gold", 3)
    player.arrange("auction", [ADA, BO, ZOE], 0, payer)
    pass_around(player, 3, 3, 1)
    player.expect("None can bid more: no sale", "OK:next lot")
    tie = player.table.count
    player.press("roll")
    refusal = player.node.submit(player.node.next_sender(), ["rebid", tie])
    assert (refusal, player.table.count) == ("None of the tied can bid more", tie)
    player.press("back")
    player.menu("Auction")
    player.expect("Start bidding")
