"""A follower whose cable is pulled before the keeper's answer says only what it knows."""

import pytest

from tabledial.virtual import unit as units
from tests.rig.damage import spoil
from tests.rig.network.chain_play import seated
from tests.rig.player import chain


def ok_and_pull(keeper, follower, arrives):
    count = keeper.table.count
    if not arrives:
        units.unlink(keeper.unit)
    follower.board.set_key("ok", True)
    follower.board.set_key("ok", False, 50)
    while arrives and keeper.table.count == count:
        follower.wait(1)
    units.unlink(keeper.unit)
    follower.expect("Link lost", "may not have been made")


def answer(follower, *words):
    follower.expect(*words)
    follower.wait(300)
    follower.press("ok")


@pytest.mark.parametrize(
    ("arrives", "words", "blood"), [(True, "✓ Done", 7), (False, "Not done", 10)]
)
def test_a_payment_is_settled_once_the_link_is_back(arrives, words, blood):
    keeper, follower = chain(2)
    follower.press("blood")
    follower.turn(7)
    ok_and_pull(keeper, follower, arrives)
    units.link(keeper.unit, follower.unit)
    answer(follower, words)
    follower.expect(f"Ada {blood} 10 10")
    assert keeper.character("Ada").humours[0] == blood


@pytest.mark.parametrize("arrives", [True, False])
def test_a_new_sheet_is_kept_until_it_is_known_to_be_saved(arrives):
    keeper, follower = chain(2)
    follower.menu("New character")
    follower.press("ok", "roll")
    ok_and_pull(keeper, follower, arrives)
    units.link(keeper.unit, follower.unit)
    answer(follower, "✓ Done" if arrives else "Not saved")
    if not arrives:
        follower.choose("✓ Save")
    follower.expect("▶A 10 10 10")
    assert len(keeper.table.cast()) == 7


def test_a_sheet_in_doubt_can_be_saved_on_the_promoted_copy():
    keeper, follower = chain(2)
    follower.menu("New character")
    follower.press("ok", "roll")
    ok_and_pull(keeper, follower, arrives=False)
    follower.menu("Promote")
    follower.press("ok")
    answer(follower, "Not saved")
    follower.choose("✓ Save")
    assert follower.table.characters()[-1].name == "A"


def test_a_seal_that_arrived_is_not_called_lost():
    host, ada, bo = seated(chain(3))
    ada.challenge("Ada", "blood", "Bo", "sweat")
    host.press("ok")
    ada.dial(3)
    ada.wait(300)
    ada.board.set_key("ok", True)
    ada.board.set_key("ok", False, 50)
    while not host.node.round()[1]:
        ada.wait(1)
    units.unlink(host.unit)
    ada.expect("Link lost")
    bo.expect("No keeper")
    units.link(host.unit, ada.unit)
    ada.expect("🔒 Ada")


def test_a_lost_payment_is_not_passed_off_as_done_by_the_followers_own_refresh():
    keeper, follower = chain(2)
    keeper.arrange("unopposed", 2, 0, 9)
    keeper.arrange("scene", "open")
    keeper.wait(500)
    spoil(follower, 3)
    journal = keeper.node.shelf.journal.id.encode()
    wire = follower.board.socket("in")
    wire.tamper = lambda frame: b"" if b'"have","%s",4' % journal in frame else frame
    follower.unit.power_off()
    keeper.arrange("scene", None)  # no refresh is asked for until this has come
    follower.reboot()
    follower.wait(1000)
    sender, payment = follower.node.next_sender(), ["unopposed", 1, 0, 9]
    wire.tamper = lambda frame: b"" if sender.tag.encode() in frame else frame
    assert follower.node.submit(sender, payment) is None
    keeper.wait(2000)
    assert follower.table.checkpoint > 1
    wire.tamper = lambda frame: frame
    keeper.wait(1000)
    assert follower.node.submit(sender, payment) == ""
    assert keeper.character("Ada").humours[0] == 4


def test_nothing_more_is_sent_until_a_doubt_is_settled():
    """A later command of the same sender would make the lost one look done."""
    keeper, follower = chain(2)
    follower.press("blood")
    follower.turn(7)
    ok_and_pull(keeper, follower, arrives=False)
    keeper.arrange("scene", "open")
    wire = keeper.board.socket("out")
    new_event = b'"part","%s",2' % keeper.node.shelf.journal.id.encode()
    wire.tamper = lambda frame: b"" if new_event in frame else frame
    units.link(keeper.unit, follower.unit)
    follower.wait(1000)
    assert follower.node.is_behind()
    follower.press("blood")
    follower.turn(7)
    follower.press("ok")
    wire.tamper = lambda frame: frame
    follower.expect("last change was not made")
    assert keeper.character("Ada").humours[0] == 10
