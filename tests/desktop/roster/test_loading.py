"""Loads and edits over a cable: blank cells change nothing, and a cut leaves no half."""

from collections import Counter

import pytest

from tabledial import roster
from tabledial.client import Unconfirmed
from tabledial.errors import Problem
from tabledial.roster.loading import seat, sheets_at, table_of
from tests.rig.desktop.desk import client_of, plug_in, tabledial, veteran
from tests.rig.player import Player, Port, chain

GUARDS = "name,kind,pool,traits\n" + "".join(
    f"Guard {n},elite,12,Melee: Great\n" for n in range(18)
)
SAVE = [
    "together",
    [
        ["edit", 4, {"pool": 20, "traits": [[f"Long patience {n}", 2] for n in range(8)]}],
        ["correct", 4, {"blood": 20}],
    ],
]


class CutCable(Port):
    """Carries so many requests, and then nothing: not even the answer to the last.

    One request is repeated hundreds of times while the keeper saves. Its 1st, 2nd, 4th… count.
    """

    def __init__(self, player, requests):
        super().__init__(player)
        self._left = requests
        self._sent = Counter()

    def write(self, data):
        self._sent[data] += 1
        self._left -= self._sent[data].bit_count() == 1
        return super().write(data)

    def read(self, size=1):
        if self._left <= 0:
            raise OSError("unplugged")
        return super().read(size)


def at_every_cut(linked, change, again):
    """Returns whether each cut left the change made."""
    keeper, *_ = players = chain(linked) if linked > 1 else [Player().start()]
    laptop, before = players[-1], dict(keeper.table.state)
    change(client_of(laptop))
    after, made = dict(keeper.table.state), []
    assert after != before
    while True:
        while keeper.table.state != before:
            keeper.arrange("undo", keeper.table.undoable, False)
        keeper.wait(1500)
        try:
            change(client_of(laptop, CutCable(laptop, len(made) + 1)))
        except Problem as problem:
            keeper.wait(1500)
            assert keeper.table.state in (before, after)
            made.append(keeper.table.state == after)
            assert not made[-1] or "It is unknown whether" in str(problem)
            again(client_of(laptop), problem)
            assert keeper.table.state == after
        else:
            return made


@pytest.mark.slow
@pytest.mark.parametrize("linked", [1, 2])
def test_a_load_cut_at_any_request_is_whole_or_absent(tmp_path, linked):
    (tmp_path / "guards.csv").write_text(GUARDS)
    party = roster.read(tmp_path / "guards.csv")

    def load(client, _problem=None):
        seat(client, party)

    assert {*at_every_cut(linked, load, load)} == {False, True}


@pytest.mark.slow
@pytest.mark.parametrize("linked", [1, 2])
def test_an_edit_cut_at_any_request_is_made_once(linked):
    def again(client, doubt):
        client.command(SAVE, doubt.tag)

    assert {*at_every_cut(linked, lambda client: client.command(SAVE), again)} == {False, True}


def notes(player):
    return [event.facts()["text"] for event in player.events() if event.kind == "note"]


@pytest.mark.parametrize("arrives", [False, True])
def test_a_tag_in_doubt_outlasts_later_commands_and_a_restart(arrives):
    player = Player().start()
    port = player.port()
    client, write = client_of(player, port), port.write
    client.status()

    def hang(data):
        if arrives:
            write(data)
        player.wait(100)
        port.reset_input_buffer()

    port.write = hang
    with pytest.raises(Unconfirmed, match=r"stopped answering\. It is unknown") as doubt:
        client.command(["note", None, "Rain"])
    assert "Nothing is lost" not in str(doubt.value)
    port.write = write
    client.command(["note", None, "Wind"])
    player.reboot()
    client_of(player).command(["note", None, "Rain"], doubt.value.tag)
    assert sorted(notes(player)) == ["Rain", "Wind"]


def test_a_keeper_out_of_reach_is_no_refusal_and_a_retry_reaches_it():
    keeper, follower = chain(2)
    keeper.unit.power_off()
    with pytest.raises(Unconfirmed, match=r"out of reach\. It is unknown") as doubt:
        client_of(follower).command(["note", None, "Rain"])
    keeper.unit.power_on()
    follower.expect("2 linked", within=10_000)
    client_of(follower).command(["note", None, "Rain"], doubt.value.tag)
    assert notes(keeper) == ["Rain"]


@pytest.mark.parametrize("linked", [2, 3])
def test_a_roster_refused_through_a_follower_seats_nobody(linked):
    keeper, *_, last = chain(linked)
    count = keeper.table.count
    with pytest.raises(Problem, match="Nothing was loaded"):
        seat(client_of(last), [{"name": f"Guard {n}", "kind": "elite"} for n in range(20)])
    assert keeper.table.count == count


def test_the_seated_are_read_from_a_long_journal():
    player = veteran(250)
    assert table_of(client_of(player)).state == player.table.state
    assert sheets_at(table_of(client_of(Player()))) == []


@pytest.mark.parametrize(
    ("name", "cells", "changed"),
    [
        ("Ada", {"body": 4, "interaction": "", "thought": ""}, {"values": [4, 1, 2]}),
        ("Zoë", {"body": 4, "interaction": "", "thought": "-"}, {"values": [4, 2, 3]}),
        ("Ada", {"kind": "", "weapon": "", "traits": ""}, {}),
        ("Bo", {"technique": 3, "cunning": ""}, {}),
        ("Captain Voss", {"kind": "elite", "power": 5, "cunning": ""}, {"ratings": [5, 3, 1]}),
        ("Captain Voss", {"kind": "", "power": 5}, {"ratings": [5, 3, 1]}),
        ("City Watch", {"pool": 25, "wound_limit": 6}, {"pool": 25, "wound_limit": 6}),
        ("City Watch", {"kind": "elite", "pool": ""}, {"kind": "elite"}),
        ("Dock Thug", {"power": "", "cunning": 3}, {"ratings": [0, 0, 3]}),
        # A stat block gives what it states, and never another kind.
        ("City Watch", {"hd": 1}, {"ratings": [2, 1, 0], "pool": 6}),
        ("City Watch", {"hp": 10, "str": "", "dex": 20}, {"ratings": [3, 4, 2], "pool": 14}),
        ("Zoë", {"hp": 3}, {}),
    ],
)
def test_a_blank_cell_changes_nothing(tmp_path, monkeypatch, name, cells, changed):
    player, file = Player().start(), tmp_path / "party.csv"
    player.arrange("edit", 1, {"values": [3, 1, 2]})
    was = player.character(name).sheet()
    lines = ["name", *cells], [name, *map(str, cells.values())]
    file.write_text("\n".join(map(",".join, lines)), encoding="utf-8")
    plug_in(monkeypatch, COM3=player)
    tabledial(tmp_path, "roster", "load", file)
    assert player.character(name).sheet() == was | changed


def test_a_newcomers_blank_numbers_are_0(tmp_path, monkeypatch):
    player, file = Player().start(), tmp_path / "party.csv"
    file.write_text("name,kind,power,cunning,body,thought\nKay,elite,5,,4,")
    plug_in(monkeypatch, COM3=player)
    tabledial(tmp_path, "roster", "load", file)
    kay = player.character("Kay").sheet()
    assert (kay["ratings"], kay["values"]) == ([5, 0, 0], [4, 0, 0])


def test_nothing_is_loaded_onto_a_table_that_is_behind(monkeypatch):
    player = Player().start()
    monkeypatch.setattr(player.node, "role", lambda: "behind")
    with pytest.raises(Problem, match="newer table"):
        table_of(client_of(player))


def test_a_full_roster_with_every_field_at_its_longest_is_one_event():
    keeper, follower = chain(2)
    for who in keeper.table.cast():
        keeper.arrange("retire", who)
    gear = {"kind": "elite", "weapon": "tricky", "armour": "tricky", "temperament": "cautious"}
    traits = [[f"{n}".ljust(16, "x"), -3] for n in range(8)]
    party = [gear | {"name": f"{n}".ljust(24, "x"), "traits": traits} for n in range(24)]
    seat(client_of(follower), party)
    assert keeper.events()[-1].facts() == {"who": keeper.table.cast()}
    assert len(keeper.table.cast()) == 24


def test_a_row_updates_whoever_it_names_where_they_are(tmp_path, monkeypatch):
    player, file = Player().start(), tmp_path / "party.csv"
    voss = player.character("Captain Voss")
    player.arrange("send_off", voss.who, "away")
    player.arrange("roster", [{"name": "Ada", "kind": "unit", "encounter": "Crypt"}])
    ada = player.character("Ada").sheet()
    file.write_text("name,encounter,power,note\nCaptain Voss,,7,At sea\nAda,crypt,9,")
    plug_in(monkeypatch, COM3=player)
    tabledial(tmp_path, "roster", "load", file)
    away, prepared = sheets_at(player.table)[:2]
    assert away == voss.sheet() | {"ratings": [7, 3, 1], "note": "At sea"}
    assert (prepared["kind"], prepared["ratings"]) == ("unit", [9, 2, 1])
    assert player.character("Ada").sheet() == ada
    assert voss.who not in player.table.cast()


@pytest.fixture
def load(tmp_path, monkeypatch):
    def loading(player, text, *options):
        (tmp_path / "party.csv").write_text(text)
        plug_in(monkeypatch, COM3=player)
        return tabledial(tmp_path, "roster", "load", tmp_path / "party.csv", *options)

    return loading


def test_a_row_in_other_letters_renames_nobody(load):
    player = Player().start()
    assert load(player, "name,body\nada,4").stdout == "Loaded 1 character: Ada.\n"
    assert player.character("Ada").sheet()["values"] == [4, 1, 0]


def test_a_load_that_would_change_nothing_is_no_event(load):
    player, text = Player().start(), "name,kind,count,encounter\nKay,elite,,\nGhoul,mook,2,Crypt"
    load(player, text)
    count = player.table.count
    assert load(player, text).stdout.startswith("The table is already as the file says")
    assert player.table.count == count
    player.arrange("bring_on", "Crypt")
    assert "Prepared 2 characters for Crypt" in load(player, text).stdout


def test_a_copy_that_is_cut_off_cannot_say_that_nothing_would_change(load):
    keeper, follower = chain(2)
    keeper.unit.power_off()
    follower.wait(10_000)
    with pytest.raises(Problem, match="out of reach"):
        load(follower, "name,kind\nAda,scoundrel")


def test_a_load_says_whom_it_leaves_off_stage(load):
    player = Player().start()
    player.arrange("close_scene")
    result = load(player, "name,pool\nCaptain Voss,20")
    assert result.stderr == "Captain Voss is away, and stays off stage.\n"


def test_a_foe_who_is_picked_twice_is_said_to_be(load):
    with pytest.raises(Problem, match="'Rat' is picked twice"):
        load(Player().start(), "name,kind\nRat,mook", "--only", "Rat x4", "--only", "Rat x2")
