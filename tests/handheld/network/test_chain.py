"""Several handhelds on cables, by key presses."""

import contextlib

import pytest

from handheld.drivers.cable import BAUD, Cable
from tablecore.protocol import codec, frames
from tabledial.virtual import unit as units
from tabledial.virtual.parts.uart import Uart, plug
from tests.rig.desktop.desk import client_of
from tests.rig.evening import fill_the_table
from tests.rig.network.chain_play import act, hand_over, seated
from tests.rig.observer import Observer
from tests.rig.player import Player, chain
from tests.rig.real import RealPlayer


def journal_files(player):
    prefix = f"1-{player.node.shelf.journal.id}-"
    return {n: data for n, data in player.board.flash.files.items() if n.startswith(prefix)}


def dialling(players):
    host, ada, bo = seated(players)
    ada.challenge("Ada", "blood", "Bo", "sweat")
    host.press("ok")
    for player in (ada, bo):
        player.expect("?")
    return players


def test_an_opposed_action_takes_13_inputs():
    host, ada, bo = players = seated(chain(3))
    act(host, ada, bo)
    ada.press("ok")
    assert sum(player.inputs for player in players) == 13
    assert bo.character("Bo").counts() == [10, 8, 11, 1, 0, 0]
    assert journal_files(host) == journal_files(ada) == journal_files(bo)


@pytest.mark.slow
def test_a_chain_of_three_plays_on_real_micropython_under_the_heap_cap(tmp_path):
    table = []
    with contextlib.ExitStack() as stack:
        players = [stack.enter_context(RealPlayer(tmp_path, table=table)) for _ in range(3)]
        fill_the_table(players[0])
        units.link(table[0], table[1])
        units.link(table[1], table[2])
        players[2].expect("1/4", "3 linked", within=10_000)
        host, ada, bo = seated(players)
        act(host, ada, bo)
        assert host.state() == ada.state() == bo.state()
        assert bo.state()["#2"] == [10, 8, 11, 1, 0, 0]


def seen_by_others(bid):
    host, ada, bo, far = seated(chain(4), ("Ada", "Zoë", "Bo"))
    far.challenge("Bo", "sweat", "Ada", "blood")
    host.expect("Start bidding")
    host.press("ok")
    far.expect("?")
    observers = [Observer(each, at=30_000 + 50 * n) for n, each in enumerate((host, ada, bo))]
    for observer in observers:
        observer.begin()
    far.dial(bid)
    far.wait(36_000 - far.board.now)
    far.board.spend(36_010 - far.board.now)  # so that both runs press at the same instant
    far.hold()
    host.expect("🔒 Bo")
    far.wait(39_000 - far.board.now)
    return [observer.seen() for observer in observers]


@pytest.mark.slow
@pytest.mark.usefixtures("every_pass")
def test_no_other_handheld_can_tell_two_bids_apart():
    assert seen_by_others(1) == seen_by_others(10)


def test_the_host_bids_for_the_unclaimed_and_a_player_can_borrow_a_handheld():
    host, ada, bo = seated(chain(3))
    host.challenge("Captain Voss", "sweat", "Ada", "blood")
    host.press("ok")
    host.seal(2)
    bo.expect("🔒 Captain Voss", "… Ada")
    bo.hold()
    bo.choose("Ada")
    bo.seal(5)
    ada.await_totals()
    assert host.events()[-1].facts()["bids"] == [[0, 2, 0], [5, 0, 0]]


def test_the_host_may_sit_anywhere():
    keeper, host = chain(2)
    hand_over(keeper, host)
    keeper.menu("Claim a seat", "Ada")
    keeper.challenge("Ada", "blood", "Dock Thug", "blood")
    keeper.expect("The Host confirms")
    host.expect("Start bidding")
    host.press("ok")
    host.expect("Dock Thug: init.")


def test_a_bid_is_withdrawn_from_its_own_handheld():
    host, ada, _ = dialling(chain(3))
    ada.seal(3)
    host.expect("🔒 Ada")
    ada.press("back")
    host.expect("… Ada")
    assert ada.lines()[2] == "?"


def test_a_free_bid_on_a_chain():
    players = chain(3)
    players[1].menu("Free bid")
    players[1].press("ok")
    for player, bid in zip(players, (5, 70, 70), strict=True):
        player.expect("?")
        player.seal(bid)
    players[0].expect("A tie for first", "1= P2 70", "3. P1 5")


def test_a_unit_joins_late():
    host, _ = players = chain(2)
    for step in range(120):
        host.arrange("correct", 1, {"blood": 1 + step % 9})
    late = Player(table=host.units)
    units.link(players[1].unit, late.unit)
    late.expect("3 linked", "Ada 3 10 10", within=20_000)
    late.wait(5000)
    assert journal_files(late) == journal_files(host)


def test_a_lost_link_shows_on_both_ends_and_mends_itself():
    host, ada, bo = chain(3)
    units.unlink(ada.unit)
    bo.expect("Link lost")
    host.expect("Link lost")
    host.arrange("correct", 1, {"blood": 2})
    units.link(ada.unit, bo.unit)
    for player in (host, ada, bo):
        player.expect("Ada 2 10 10", "3 linked")


def test_a_keepers_reboot_drops_the_seals_and_everyone_bids_again():
    host, ada, bo = dialling(chain(3))
    bo.seal(9)
    host.reboot()
    bo.expect("?")
    bo.seal(1)
    ada.seal(2)
    host.await_totals()
    assert host.events()[-1].facts()["bids"] == [[2, 0, 0], [0, 1, 0]]


def test_a_unit_with_another_table_asks_first_and_keeps_it():
    host = Player().start()
    guest = Player(table=host.units).start()
    guest.act_alone("Bo", "blood", 4)
    theirs = journal_files(guest)
    units.link(host.unit, guest.unit)
    guest.expect("Another table")
    guest.press("back")
    guest.expect("Bo 7 10 10")
    guest.menu("Table", "Join the chain")
    guest.press("ok")
    guest.expect("Bo 10 10 10", "2 linked")
    assert theirs.items() <= guest.board.flash.files.items()


def test_a_person_promotes_a_copy_when_the_keeper_dies():
    host, ada, bo = seated(chain(3))
    host.act_alone("Zoë", "blood", 4)
    ada.wait(1000)
    old, state = host.node.shelf.journal.id, dict(host.table.state)
    host.unit.power_off()
    ada.expect("Link lost")
    ada.press("ok")
    ada.choose("Promote")
    ada.press("ok")
    bo.expect("Zoë 8 10 10", "2 linked")
    assert bo.table.state == state
    assert bo.node.shelf.journal.id == ada.node.shelf.journal.id != old
    assert old in bo.node.shelf.ids()
    assert bo.node.claims() == [1, 2]


@pytest.mark.parametrize("fresh", [True, False])
def test_a_looped_cable_gets_a_plain_message(fresh):
    table = []
    players = [Player(table=table) for _ in range(3)] if fresh else chain(3)
    loop = players[0].units
    for first, second in zip(loop, loop[1:] + loop[:1], strict=True):
        units.link(first, second)
    players[0].wait(10_000)
    # Which of three fresh units comes to keep the table is a race.
    keeper = next(each for each in players if each.node.shelf.is_kept_here())
    keeper.expect("form a loop")
    units.unlink(loop[2])
    players[0].expect("ready-made" if fresh else "3 linked", within=10_000)


def test_a_ninth_handheld_is_told_so():
    players = chain(8)
    ninth = Player(table=players[0].units)
    units.link(players[7].unit, ninth.unit)
    ninth.expect("holds eight")


@pytest.mark.parametrize("difference", ["protocol", "release"])
def test_mismatched_firmware_gets_a_plain_message(difference):
    first = Player().start()
    second = Player(table=first.units)

    def from_other_firmware(data):
        body = data.strip()[13:]
        prefix = b"TD2 " if difference == "protocol" else frames.PREFIX
        body = body.replace(b'"lead","', b'"lead","9')
        return b"\n" + prefix + codec.checksum(prefix + body) + b" " + body + b"\n"

    first.board.socket("out").tamper = from_other_firmware
    units.link(first.unit, second.unit)
    second.expect("has other", "firmware")
    assert second.table.count == 0


def test_the_keeper_must_come_first():
    host, ada = chain(2)
    units.unlink(host.unit)
    host.wait(2000)
    units.link(ada.unit, host.unit)
    host.expect("must come first", within=5000)


def test_the_laptop_can_plug_into_any_unit():
    host, _, far = chain(3)
    desktop = client_of(far)
    assert desktop.status().role == "follower"
    party = [{"name": f"Guest number {n}", "traits": [["Patience", 2]]} for n in range(18)]
    desktop.command(["roster", party])
    assert len(host.table.cast()) == 24


def test_the_host_has_a_cut_off_players_dial_only_while_the_link_is_lost():
    host, ada, bo = dialling(chain(3))
    ada.seal(3)
    units.unlink(ada.unit)
    host.expect("Link lost", "Pass to")
    host.press("ok")
    host.expect("Bo: init.")
    units.link(ada.unit, bo.unit)
    host.expect("… Bo")
    ada.press("back")
    host.expect("… Ada")


def test_a_dial_that_a_lost_frame_reopens_closes_again():
    host, ada, _ = dialling(chain(3))
    ada.dial(7)
    host.board.socket("out").tamper = lambda frame: b"" if b'"lead"' in frame else frame
    ada.press("ok")
    host.board.socket("out").tamper = lambda frame: frame
    ada.expect("🔒 Ada", "Back:withdraw")


def test_a_note_leaves_the_sealed_bids_alone():
    host, _, bo = dialling(chain(3))
    bo.seal(2)
    host.arrange("note", 1, "with the harbourmaster")
    host.wait(1000)
    bo.expect("🔒 Bo", "Back:withdraw")


def test_a_wound_is_announced_to_a_player_who_was_looking_elsewhere():
    host, _, bo = seated(chain(3))
    bo.press("ok")
    host.arrange("unopposed", 1, 0, 0, 2)
    for _ in range(6):
        host.arrange("scene", None)
    bo.wait(1500)
    bo.press("back")
    bo.expect("† WOUND", "Bo is wounded")


def test_what_is_undone_or_long_past_is_not_announced():
    host, ada = chain(2)
    ada.press("ok")
    host.arrange("unopposed", 1, 1, 12)
    host.arrange("undo", host.table.undoable, False)
    ada.wait(1000)
    ada.press("back")
    assert ada.lines()[1].startswith("▶Ada")
    host.arrange("unopposed", 1, 1, 12)
    late = Player(table=host.units)
    units.link(ada.unit, late.unit)
    late.expect("Ada ⌛", "3 linked")


def test_a_claim_ends_when_its_character_goes():
    host, ada = chain(2)
    host.arrange("add", {"name": "Cy"})
    ada.expect("1/2")
    ada.menu("Claim a seat", "Cy")
    host.arrange("undo", host.table.undoable, False)
    host.wait(1000)
    host.arrange("add", {"name": "Thug"})
    assert host.node.claims() == [0, 0]


def test_a_keeper_can_lead_several_links_at_once():
    hub = Player()
    spokes = [Player(table=hub.units) for _ in range(3)]
    sockets = [Uart(lambda: hub.board.now).configure(BAUD, 640, 640) for _ in spokes]
    hub.unit.hardware.links_out = [Cable(socket) for socket in sockets]
    hub.unit.app.session = None  # to be built again, on those links
    hub.start()
    for socket, spoke in zip(sockets, spokes, strict=True):
        plug(socket, spoke.board.socket("in"))
        spoke.expect("Ada")
    hub.expect("4 linked")
    _, bo, ada = spokes
    seated([hub, ada, bo])
    act(hub, ada, bo)
    assert [spoke.node.place() for spoke in spokes] == [1, 2, 3]
    assert all(spoke.character("Bo").wounds == 1 for spoke in spokes)
