"""Pairing by link cable and by USB, and what becomes of the key."""

import hashlib
import hmac
from pathlib import Path

import pytest

from handheld.radio.key import Key
from handheld.radio.pairing import FILE
from tablecore.protocol import codec, frames
from tabledial.device import doctor
from tabledial.errors import Problem
from tabledial.virtual import unit as units
from tabledial.virtual.parts.filesystem import Filesystem
from tests.rig.desktop.desk import client_of, plug_in, tabledial
from tests.rig.network.airwaves import all_linked, open_radio, secret_of
from tests.rig.player import Player

FIXTURE = Path(__file__).parents[2] / "fixtures" / "radio-1"


def secret(player):
    line = player.board.flash.files.get(FILE)
    return line and bytes.fromhex(codec.loads(codec.unguard(line))[0])


def membership(player):
    return player.unit.app.session.ui.radio.membership


def to_pairing(*players):
    for player in players:
        if "ready-made" in player.screen():
            player.point_at("Menu")
        open_radio(player, "Pair")


def go_home(*players):
    for player in players:
        player.press("back", "back", "back")


def cabled(first, second):
    units.link(first.unit, second.unit)
    all_linked([first, second])
    return first, second


def tap(socket):
    carried = bytearray()
    socket.tamper = lambda data: carried.extend(data) or data
    return carried


def test_two_are_paired_by_cable_and_then_play_without_it(room):
    heard = room.overhear()
    host, ada = cabled(room.player().start(), room.player())
    to_pairing(host, ada)
    for player in (host, ada):
        player.expect("✓ Paired", "group " + Key(secret(host)).name)
    assert len(secret(host)) == 16
    go_home(host, ada)
    units.unlink(host.unit)
    host.wait(3000)
    all_linked([host, ada])
    assert not any(secret(host) in packet.data for _, packet in heard)
    assert not any(secret(host).hex().encode() in packet.data for _, packet in heard)


def test_no_key_is_given_or_taken_unless_both_screens_are_open(room):
    host, stranger = cabled(room.player("ours", 1).start(), room.player())
    carried = tap(host.board.socket("out"))
    for player in (host, stranger):
        to_pairing(player)
        player.wait(1000)
        player.expect("Pairing…")
        go_home(player)
    stranger.board.usb_in += frames.encode(["pair", "key", "ab" * 16])
    stranger.wait(100)
    assert secret_of("ours").hex().encode() not in carried
    assert secret(stranger) is None
    assert stranger.board.aerial.channel is None


@pytest.mark.parametrize(
    ("first", "second", "stands"), [("a", None, "a"), (None, "b", "b"), ("a", "b", "a")]
)
def test_a_key_goes_to_whoever_has_none_and_else_down_the_cable(room, first, second, stands):
    players = cabled(room.player(first).start(), room.player(second))
    to_pairing(*players)
    players[0].expect("✓ Paired")
    assert [secret(player) for player in players] == [secret_of(stands)] * 2


def test_a_whole_chain_is_paired_at_once(room):
    players = [room.player().start(), room.player(), room.player()]
    units.link(players[0].unit, players[1].unit)
    units.link(players[1].unit, players[2].unit)
    all_linked(players)
    to_pairing(*reversed(players))
    players[0].expect("✓ Paired")
    players[2].expect("✓ Paired")
    assert len({secret(player) for player in players}) == 1
    assert [membership(each).rank for each in players] == [1, 0, 0]


def test_the_cable_may_be_plugged_in_after_both_screens_are_open(room):
    first, second = room.player().start(), room.player()
    to_pairing(first, second)
    units.link(first.unit, second.unit)
    for player in (first, second):
        player.expect("✓ Paired", within=5000)
    second.press("ok")
    second.expect("Ada", "2 linked")


def test_pairing_again_turns_the_radio_on(room):
    first, second = cabled(room.player("ours", 1).start(), room.player("ours"))
    open_radio(second, "Radio")
    second.press("ok")
    second.choose("Pair")
    to_pairing(first)
    second.expect("✓ Paired")
    assert membership(second).is_on


def test_doctor_names_the_group(room):
    player = room.player("ours").start()
    report = client_of(player).report()
    assert f"in group {Key(secret_of('ours')).name}, and on" in str(doctor.examine(report))


def test_the_key_is_of_bytes_that_were_drawn_with_the_radio_on(room):
    host, ada = cabled(room.player().start(), room.player())
    source, true = host.unit._urandom, bytearray()

    def urandom(size):
        drawn = source(size)
        true.extend(drawn * (host.board.aerial.channel is not None))
        return drawn

    host.unit._urandom = urandom
    host.reboot()
    host.arrange("roll", "2d6")  # which leaves the dice most of a block
    host.wait(3000)
    host.expect("2d6")
    host.press("ok")
    ada.press("ok")
    to_pairing(ada, host)
    host.expect("✓ Paired")
    assert secret(host) in true


def test_a_stuck_random_source_makes_no_key(room):
    host, ada = cabled(room.player().start(), room.player())
    host.unit._urandom = bytes
    host.reboot()
    to_pairing(host, ada)
    host.expect("Not paired", "stuck")
    assert secret(host) is secret(ada) is None


def test_unpairing_asks_first_and_keeps_the_table(room):
    host, ada = room.table(2)
    open_radio(ada, "Unpair")
    ada.press("back")
    assert secret(ada)
    ada.choose("Unpair")
    ada.press("ok")
    ada.expect("Link lost", "Check the cable")
    assert (secret(ada), ada.board.aerial.channel) == (None, None)
    assert ada.table.state == host.table.state
    ada.menu("Radio")
    ada.expect("not paired")


def test_pair_gives_each_a_key_that_reaches_nothing_else(room, tmp_path, monkeypatch):
    host, ada = room.player().start(), room.player("old")
    to_pairing(host)

    def answers(question, default):
        if "another" in question and secret(ada) == secret_of("old"):
            to_pairing(ada)
        return secret(ada) != secret(host)

    plug_in(monkeypatch, first=host, second=ada)
    with monkeypatch.context() as patch:
        patch.setattr("typer.confirm", answers)
        said = tabledial(tmp_path, "pair").output
    key = secret(host)
    assert f"Handheld 2 is in group {Key(key).name}, and has left group" in said
    go_home(host)
    ada.press("ok")
    all_linked([host, ada])
    plug_in(monkeypatch, first=host)
    said += tabledial(tmp_path, "sync").output + str(client_of(host).report())
    said += tabledial(tmp_path, "log", "--json").output
    kept = [data for name, data in host.board.flash.files.items() if name != FILE]
    kept += [path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()]
    for data in [said.encode(), *kept]:
        assert key not in data and key.hex().encode() not in data


def test_usb_is_never_given_the_key(room):
    host = room.player("ours").start()
    to_pairing(host)
    for request in (["pair", "open", ""], ["pair", "key", "short"], ["have", "radio", 0, 0]):
        host.board.usb_in += frames.encode(request)
        host.wait(100)
    name = Key(secret_of("ours")).name
    assert frames.Reader().feed(bytes(host.board.usb_out)) == [
        ["pair", "open", name],
        ["pair", "open", name],
        ["part", "radio", 0, 0, -1, ""],
    ]
    assert secret(host) == secret_of("ours")


@pytest.mark.parametrize(("model", "cause"), [("pico", "no radio"), ("s3pico", "not waiting")])
def test_pair_says_why_it_cannot(tmp_path, monkeypatch, capsys, model, cause):
    plug_in(monkeypatch, port=Player(model=model))
    told = []
    monkeypatch.setattr("typer.echo", lambda text, err=False: told.append(str(text)))
    with pytest.raises(Problem, match="Nothing was paired"):
        tabledial(tmp_path, "pair", typed="y\nn\n")
    assert cause in told[1]


def test_a_stored_key_of_format_1_is_read_and_written_alike():
    flash = Filesystem()
    stored = flash.files[FILE] = (FIXTURE / "1-radio").read_bytes()
    player = Player(model="s3pico", flash=flash).start()
    open_radio(player, "Radio")
    player.press("ok")
    name = hmac.new(bytes(range(16)), b"name", hashlib.sha256).hexdigest()[:6].upper()
    player.expect("Radio " + name, "off")
    player.press("ok")
    assert flash.files[FILE] == stored


def test_a_damaged_key_is_not_used_and_is_told_of():
    flash = Filesystem()
    flash.files[FILE] = (FIXTURE / "1-radio").read_bytes().replace(b"0a", b"0b")
    player = Player(model="s3pico", flash=flash).start()
    open_radio(player)
    player.expect("damaged")
    assert player.board.aerial.channel is None


def test_a_pico_has_no_radio_in_its_settings():
    player = Player().start()
    player.menu("Settings")
    assert "Radio" not in player.screen()


@pytest.mark.parametrize("size", [0, 1, 55, 64, 300])
def test_the_tag_is_the_standard_library_s_hmac(size):
    key, data = secret_of("ours"), bytes(range(100)) * 3
    assert Key(key).hmac(data[:size]) == hmac.digest(key, data[:size], "sha256")
