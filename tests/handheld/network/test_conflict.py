"""Copies of one table that have come to differ, by key presses."""

import contextlib

import pytest

from tablecore.checks import Refused
from tablecore.journal.keeper import CHECKPOINT_EVERY
from tablecore.protocol import frames
from tabledial.archive import Archive
from tabledial.archive.chronicle import read
from tabledial.device.sync import sync
from tabledial.virtual import unit as units
from tests.rig.damage import spoil
from tests.rig.desktop.desk import client_of
from tests.rig.network.chain_play import hand_over, seated
from tests.rig.player import chain
from tests.rig.real import RealPlayer


def promote(player):
    player.expect("Link lost")
    player.press("ok")
    player.choose("Promote")
    player.press("ok")


def agree(host):
    host.expect("They ask to play theirs")
    host.choose("Theirs")


def hostless(players):
    """The Host's handheld is none of them."""
    players[0].arrange("host", "0ff0ff")
    for player in players:
        player.wait(1000)
        while "OK:menu" not in player.screen():
            player.press("ok")
    return players


def blood(players):
    """Ada's, once all are linked and at home."""
    for player in players:
        player.expect(f"{len(players)} linked", "Ada", within=10_000)
    assert len({player.node.shelf.journal.id for player in players}) == 1
    return [player.character("Ada").humours[0] for player in players]


@pytest.fixture
def returned():
    """The first handheld was off while the second, promoted, played on. Now it is back."""
    first, second, _ = players = chain(3)
    first.unit.power_off()
    promote(second)
    second.act_alone("Ada", "blood", 9)
    second.arrange("note", None, "while the first was off")
    first.unit.power_on()
    for player in (first, second):
        player.expect("Two tables")
    return players


def test_an_old_keeper_and_its_heir_both_name_the_tables_and_offer_the_newer_first(returned):
    first, second, third = returned
    first.wait(100)
    assert first.lines()[1:5] == [
        "▶Theirs newer, 4 events",
        "Note: while the first was off",
        "Ours older, 2 events",
        "At the table: Ada, Bo, Zoë, …",
    ]
    assert "its own events" not in first.screen()
    assert second.lines()[1] == "▶Ours newer, 4 events"
    assert "Ada 4 10 10" in third.screen()
    assert [client_of(each).status().role for each in returned] == ["behind", "keeper", "follower"]


@pytest.mark.parametrize("who", [0, 1])
def test_the_old_keeper_is_brought_up_to_date_once_the_host_agrees(returned, who, tmp_path):
    returned[who].press("ok")
    if who:
        agree(returned[0])
    assert blood(returned) == [4, 4, 4]
    assert [each.node.role() for each in returned] == ["keeper", "follower", "follower"]
    with Archive(tmp_path) as archive:
        sync(client_of(returned[0]), archive)
        entries = list(read(archive, None, None))
    assert "Note: while the first was off" in [line for each in entries for line in each.story]
    assert {each.evening.number for each in entries} == {1}


@pytest.mark.parametrize("who", [0, 1])
def test_the_older_can_be_chosen_and_the_newer_is_kept(returned, who):
    newer = returned[1].node.shelf.journal.id
    returned[who].choose("Ours" if who == 0 else "Theirs")
    returned[2].expect("Two tables", "▶Ours newer")
    returned[2].choose("Theirs")
    assert blood(returned) == [10, 10, 10]
    assert returned[1].node.shelf.segments(newer).last() == 3


@pytest.mark.parametrize(("answer", "left"), [("Ours", 4), ("Theirs", 10)])
@pytest.mark.parametrize("newer", [0, 1])
def test_the_newer_table_gives_way_only_to_its_own_holder(newer, answer, left):
    players = hostless(chain(2))
    units.unlink(players[0].unit)
    promote(players[1])
    players[newer].arrange("unopposed", 1, 0, 9)
    units.link(players[0].unit, players[1].unit)
    holder, other = players[newer], players[1 - newer]
    holder.expect("Two tables")
    holder.press("back")
    other.choose("Ours")
    other.wait(4000)
    holder.expect("They ask to play theirs", "▶Ours newer")
    assert holder.character("Ada").humours[0] == 4
    holder.choose(answer)
    assert blood(players) == [left, left]


def test_a_wish_can_be_taken_back(returned):
    first, second, _ = returned
    second.choose("Ours")
    first.expect("They ask to play theirs")
    second.press("back")
    first.expect("Neither table is deleted")
    first.choose("Theirs")
    assert blood(returned) == [4, 4, 4]


def test_two_last_events_that_begin_alike_read_differently():
    first, second = chain(2)
    units.unlink(first.unit)
    promote(second)
    first.arrange("unopposed", 1, 0, 9)
    second.arrange("unopposed", 1, 0, 5)
    units.link(first.unit, second.unit)
    first.expect("Two tables", "cost 9", "cost 5", "Each has its own events")


def test_a_former_copy_is_promoted_to_be_played():
    first, second = players = chain(2)
    first.act_alone("Ada", "blood", 9)
    units.unlink(first.unit)
    second.expect("Link lost")
    second.menu("Start a new table")
    second.press("ok")
    second.choose("Menu", "Table", "Other tables", "Ada", "Play this table")
    second.expect("Promote this copy")
    second.press("ok")
    second.expect("Ada 4 10 10")
    assert second.node.role() == "keeper"
    units.link(first.unit, second.unit)
    assert blood(players) == [4, 4]


def test_a_name_outlasts_a_choice_of_its_own_table(returned):
    first, _, third = returned
    third.menu("New character")
    third.press("ok", "ok")
    first.press("ok")
    first.wait(4000)
    third.press("roll", "ok")
    assert first.table.characters()[-1].name == "Aa"


def test_a_restore_on_the_keeper_blames_no_cable():
    players = chain(4)
    client_of(players[0]).command(["restore", sorted(map(list, players[0].table.state.items()))])
    for player in players[1:]:
        for _ in range(12):
            player.wait(250)
            assert not any("cable" in each.screen() for each in players)
        player.expect("Another table", "The chain's 1 event\n")
        player.press("ok")
    assert blood(players) == [10] * 4
    units.unlink(players[2].unit)
    players[0].expect("Check the", "cables")


def test_what_only_the_old_keeper_holds_is_kept():
    first, second = players = chain(2)
    units.unlink(first.unit)
    first.arrange("note", None, "only here")
    old = first.node.shelf.journal.id
    promote(second)
    for _ in range(3):
        second.arrange("unopposed", 1, 0, 4)
    units.link(first.unit, second.unit)
    second.expect("Two tables", "Note: only here", "Each has its own events")
    second.press("ok")
    agree(first)
    assert blood(players) == [7, 7]
    assert b"only here" in next(first.node.shelf.segments(old).records(3))[1]


def test_back_puts_the_choice_off_and_the_menu_has_it(returned):
    first = returned[0]
    first.press("back")
    first.expect("Ada 10 10 10")
    first.menu("Table", "⚠ Two tables")
    first.press("ok")
    assert blood(returned) == [4, 4, 4]


@pytest.mark.slow
@pytest.mark.parametrize("after_ms", range(0, 400, 25))
@pytest.mark.parametrize("who", [0, 1])
def test_a_power_cut_while_catching_up_loses_nothing(returned, who, after_ms):
    first = returned[0]
    first.node.conflict().choose(ours=False)
    first.wait(after_ms)
    returned[who].reboot()
    first.wait(3000)
    if "Two tables" in first.screen():
        first.press("ok")
    assert blood(returned) == [4, 4, 4]


def test_a_newer_table_far_down_the_chain_is_handed_all_the_way_up():
    players = hostless(chain(4))
    units.unlink(players[2].unit)
    promote(players[3])
    players[3].act_alone("Ada", "blood", 9)
    units.link(players[2].unit, players[3].unit)
    players[3].expect("Two tables")
    players[3].press("ok")
    assert blood(players) == [4] * 4


@pytest.mark.parametrize("has_parted", [False, True])
def test_half_a_copy_is_never_offered_as_the_older_table(has_parted):
    keeper, middle, last = players = chain(3)
    backup = dict(middle.board.flash.files)
    for _ in range(60):
        keeper.arrange("scene", "open")
    keeper.wait(5000)
    units.unlink(middle.unit)
    promote(last)
    keeper.arrange("unopposed", 1, 0, 9)
    units.link(middle.unit, last.unit)
    if has_parted:
        last.expect("Two tables")
    middle.board.flash.files = backup
    middle.reboot()
    while middle.table.count < keeper.table.count:
        last.wait(50)
        assert "Ours newer" not in last.screen() or middle.table.count == 2
    last.expect("▶Theirs newer, 63 events")
    last.press("ok")
    assert blood(players) == [4, 4, 4]


def test_a_keepers_damage_is_mended_from_a_whole_copy():
    keeper, follower = players = chain(2)
    keeper.arrange("unopposed", 1, 0, 9)
    keeper.arrange("scene", "open")
    keeper.wait(500)
    spoil(keeper, 3)
    keeper.reboot()
    keeper.expect("Two tables", "▶Theirs whole, 4 events", "Ours damaged")
    assert follower.character("Ada").humours[0] == 4
    keeper.press("ok")
    assert blood(players) == [4, 4]
    for _ in range(2 * CHECKPOINT_EVERY):
        keeper.arrange("scene", None)
    assert blood(players) == [4, 4]


def test_a_followers_damage_mends_itself():
    keeper, follower = players = chain(2)
    keeper.arrange("unopposed", 1, 0, 9)
    keeper.arrange("scene", "open")
    keeper.wait(500)
    spoil(follower, 3)
    follower.reboot()
    assert blood(players) == [4, 4]
    follower.reboot()
    assert follower.table.state == keeper.table.state


def test_a_follower_whose_damage_changed_no_count_is_not_parted_from_a_whole_copy():
    keeper, middle, last = players = chain(3)
    keeper.arrange("note", None, "changes no count")
    keeper.arrange("scene", "open")
    keeper.wait(500)
    spoil(middle, 3)
    middle.reboot()
    assert blood(players) == [10] * 3
    keeper.wait(3000)
    assert not (middle.node.shelf.journal.missing() or last.node.conflict())


def test_a_refresh_that_was_lost_is_asked_for_again():
    keeper, follower = players = chain(2)
    keeper.arrange("unopposed", 1, 0, 9)
    keeper.arrange("scene", "open")
    keeper.wait(500)
    spoil(follower, 3)
    wire = follower.board.socket("in")
    wire.tamper = lambda frame: b"" if frames.pack(b'["refresh"]').encode() in frame else frame
    follower.reboot()
    follower.wait(1000)
    follower.node.submit(follower.node.next_sender(), ["scene", None])
    follower.wait(1000)
    assert (keeper.table.count, keeper.table.checkpoint) == (5, 1)
    wire.tamper = lambda frame: frame
    follower.wait(2000)
    assert [each.character("Ada").humours[0] for each in players] == [4, 4]


@pytest.mark.parametrize("events_since", [0, 2, 170])
def test_a_keeper_put_back_from_a_backup_is_never_spliced_onto(events_since):
    keeper, follower = players = chain(2)
    backup = dict(keeper.board.flash.files)
    keeper.arrange("retire", 2)
    keeper.arrange("unopposed", 1, 0, 9)
    keeper.wait(500)
    theirs = [event.record() for event in follower.events()]
    units.unlink(keeper.unit)
    keeper.board.flash.files = backup
    keeper.reboot()
    for _ in range(events_since):
        keeper.arrange("scene", "open")
    units.link(keeper.unit, follower.unit)
    follower.expect("Two tables", "▶Ours newer" if events_since == 0 else "▶Theirs")
    assert [event.record() for event in follower.events()] == theirs
    follower.press("ok")
    if not events_since:
        agree(keeper)
    assert blood(players) == ([10, 10] if events_since else [4, 4])
    shelf = follower.node.shelf
    assert theirs in [[r for _, r in shelf.segments(each).records(1)] for each in shelf.ids()]


def test_a_catch_up_starts_again_if_the_keeper_is_put_back_meanwhile():
    keeper, follower = chain(2)
    wire = follower.board.socket("in")
    wire.tamper = lambda frame: b"" if b'"have"' in frame else frame
    keeper.arrange("unopposed", 1, 0, 9)
    backup = dict(keeper.board.flash.files)
    for _ in range(20):
        keeper.arrange("scene", "open")
    first_ask = b'"have","%s",2,' % keeper.node.shelf.journal.id.encode()
    wire.tamper = lambda frame: b"" if b'"have"' in frame and first_ask not in frame else frame
    keeper.wait(1000)
    assert follower.table.count == 2  # it has fetched more, and not yet saved it
    keeper.board.flash.files = backup
    keeper.reboot()
    wire.tamper = lambda frame: frame
    keeper.wait(3000)
    assert follower.character("Ada").humours[0] == 4


def test_a_restore_through_a_follower_is_refused_and_the_chain_stays_whole():
    players = chain(3)
    with pytest.raises(Refused, match="Plug the laptop into the one that keeps the table"):
        client_of(players[2]).command(["restore", []])
    assert blood(players) == [10, 10, 10]


def test_of_two_who_claim_one_seat_the_later_is_told():
    host, first, second = chain(3)
    for player in (first, second):
        player.menu("Claim a seat")
        player.point_at("Bo")
    for player in (first, second):
        player.board.set_key("ok", True)
        player.board.set_key("ok", False, 60)
    second.expect("Seat taken", "Bo is claimed by another")
    host.wait(500)
    assert host.node.claims() == [0, 2, 0]


def test_undoing_a_retirement_brings_the_claim_back():
    host, _, bo = seated(chain(3))
    host.arrange("retire", 2)
    host.wait(1000)
    host.arrange("undo", host.table.undoable, False)
    host.wait(1000)
    assert bo.node.runs(2) and not host.node.runs(2)


def test_a_lead_of_the_first_release_is_still_read():
    lead = ["lead", "0.1.0", 0, "0badf00d", 0, 0, [], "a.1", [], 0, 0, [0]]
    assert frames.decode(frames.encode(lead).strip()) == lead


def test_an_old_keeper_catches_up_on_real_micropython(tmp_path):
    table = []
    with contextlib.ExitStack() as stack:
        first, second = (stack.enter_context(RealPlayer(tmp_path, table=table)) for _ in range(2))
        first.start()
        units.link(*table)
        second.expect("2 linked")
        first.unit.power_off()
        promote(second)
        second.act_alone("Ada", "blood", 9)
        first.reboot()
        first.expect("Two tables", "▶Theirs newer")
        first.press("ok")
        for player in (first, second):
            player.expect("2 linked", "Ada 4 10 10", within=10_000)
        assert first.state() == second.state()


def test_the_hosts_choice_passes_a_handheld_that_nobody_holds():
    """It hears that wish before it knows that the Host is not on its own side."""
    first, host = players = chain(2)
    hand_over(first, host)
    units.unlink(first.unit)
    promote(host)
    for player, cost in ((first, 5), (first, 5), (host, 9)):
        player.arrange("unopposed", 1, 0, cost)
    units.link(first.unit, host.unit)
    host.expect("▶Ours older")
    first.unit.power_off()
    host.press("ok")
    first.unit.power_on()
    assert blood(players) == [4, 4]
