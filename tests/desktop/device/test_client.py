"""The serial client, against the real firmware over a cable that may misbehave."""

import random

import pytest

from tablecore import VERSION
from tablecore.checks import Refused
from tablecore.protocol import codec, replication
from tabledial.archive import Archive
from tabledial.client import Disconnected, connect
from tabledial.device.sync import sync
from tabledial.errors import Problem
from tests.rig.desktop.desk import archived, client_of, held, plug_in, veteran
from tests.rig.player import Player, Port, chain


class BadCable(Port):
    """Loses, repeats and garbles requests; loses and delays replies."""

    def __init__(self, player):
        super().__init__(player)
        self._chance = random.Random(0)
        self._late = b""

    def write(self, data):
        faults = [b"", data + data, data[:9] + data[10:], b"AT+CGMI\r" + data]
        return super().write(self._chance.choice([data] * 16 + faults))

    def read(self, size=1):
        data = super().read(size)
        if data and self._chance.random() < 0.05:
            self._late, data = data + super().read(self.in_waiting), b"\n" + self._late
        return data


def test_status_and_report():
    player = Player()
    client = client_of(player)
    assert (client.status().count, client.journals()) == (0, [])
    player.start()
    status = client.status()
    assert (status.version, status.role, status.count) == (VERSION, "keeper", player.table.count)
    assert client.journals() == [status.journal]
    assert VERSION in client.report().values()


def test_more_journals_than_fit_a_frame_are_all_listed():
    player = Player()
    for _ in range(14):
        player.node.begin({}, [])
    assert len(client_of(player).journals()) == 14


def test_over_a_bad_cable_each_command_is_carried_out_once():
    player = Player().start()
    client = client_of(player, BadCable(player))
    notes = [f"{number} " + "é" * 190 for number in range(15)]
    for note in notes:
        client.command(["note", None, note])
    assert [event.facts()["text"] for event in player.events() if event.kind == "note"] == notes


def test_over_a_bad_cable_a_sync_is_exact(tmp_path):
    player = veteran(110)
    with Archive(tmp_path) as archive:
        [result] = sync(client_of(player, BadCable(player)), archive)
        assert archived(archive, result.journal) == held(player)


def test_a_refusal_is_raised_in_the_keepers_words():
    client = client_of(Player().start())
    with pytest.raises(Refused, match="no longer at the table"):
        client.command(["retire", 99])
    with pytest.raises(Refused, match="more than a handheld can take"):
        client.command(["note", None, "x" * replication.LONGEST_COMMAND])


def test_a_long_command_reaches_the_keeper_through_a_follower():
    keeper, follower = chain(2)
    client_of(follower).command(["roster", [{"name": f"Guest {n}"} for n in range(18)]])
    assert keeper.character("Guest 17")


def test_silence_before_and_after_a_handshake_are_told_apart():
    player = Player()
    client = client_of(player)
    client.status()
    player.unit.power_off()
    with pytest.raises(Disconnected, match=r"stopped answering.\n.*Nothing is lost"):
        client.status()
    with pytest.raises(Disconnected, match=r"not answer as a Tabledial.\n.*tabledial flash"):
        client_of(player).status()


def test_a_newer_protocol_is_named():
    player = Player()
    player.unit.power_off()
    player.board.usb_out += b"\nTD2 " + codec.checksum(b"TD2 []") + b" []\n"
    with pytest.raises(Problem, match="another version of the protocol"):
        client_of(player).status()


def test_the_search_prefers_a_chains_keeper_and_never_guesses_between_tables(monkeypatch):
    keeper, follower = chain(2)
    plug_in(monkeypatch, COM3=follower, COM4=keeper)
    with connect(None) as client:
        assert client.name == "COM4"
    plug_in(monkeypatch, COM3=Player(), COM4=keeper)
    with pytest.raises(Problem, match=r"Several handhelds.*COM3, COM4"), connect(None):
        pass
