"""Whatever the keeper accepts survives power-on, sync and restore, and damage locks nothing."""

import random

import pytest

from tablecore import events
from tablecore.characters.ready_made import PARTY
from tablecore.checks import Refused
from tablecore.journal import keeper
from tablecore.journal.soundness import mended
from tablecore.protocol import codec, frames, replication
from tabledial import client
from tabledial.archive import Archive
from tabledial.device.restore import restore
from tabledial.device.sync import sync
from tabledial.virtual.parts.filesystem import Filesystem
from tests.rig import evening, four_byte_table
from tests.rig.damage import spoil
from tests.rig.desktop.desk import client_of
from tests.rig.player import Player
from tests.rig.real import RealPlayer
from tests.rig.restoring import checked_state

LETTERS = ("a", '"', "\\", "é", "剣", "🎲")
SIDES = [[1, 0, 1, 0, 0, 0], [2, 0, 1, 0, 0, 0]]


def send_bytes(handheld, tag, data):
    """The refusal of a command that no client of ours would send."""
    for start in range(0, len(data), frames.CHUNK):
        reply = handheld.request(replication.command_part(tag, data, start))
    return replication.refusal_in(reply)


def a_sheet(rng, number, size):
    """`size` is 0 for a plain one, up to 1 for the longest."""

    def text(longest):
        letter = rng.choice(LETTERS[-1:] if size == 1 else LETTERS)
        return letter * int((longest - 2) * size)

    traits = [[f"{text(16)}{each}", rng.randint(-3, 4)] for each in range(int(8 * size))]
    return {"name": f"{text(24)}{number}", "kind": "elite", "traits": traits}


def a_command(rng, size):
    who, other = rng.sample(range(1, 25), 2)
    return rng.choice(
        [
            ["roster", [a_sheet(rng, n, size) for n in range(rng.choice((1, 8, 24)))]],
            ["roster", [a_sheet(random.Random(n), n, size) | {"pool": who} for n in range(24)]],
            ["edit", who, a_sheet(rng, 50 + who, size)],
            ["mooks", a_sheet(rng, 0, size) | {"kind": "mook"}, rng.randint(1, 9)],
            ["note", None, rng.choice(LETTERS) * 200],
            ["set_range", who, [other], "far"],
            ["house", "wound_bonus", rng.choice(("tears", "cunning"))],
            ["roll", "100d100"],
            ["retire", who],
            ["end_scene"],
        ]
    )


def play_at_random(handheld, seed):
    rng = random.Random(seed)
    size, done = (1, 0.5, rng.random())[seed % 3], 0
    for _ in range(25):
        try:
            handheld.command(a_command(rng, size))
            done += 1
            if rng.random() < 0.2:
                handheld.command(["undo", handheld.status().count, False])
        except Refused:
            pass
    assert done > 5
    return handheld.status()


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_whatever_is_accepted_is_read_back(seed, tmp_path):
    player = Player(seed)
    status = play_at_random(client_of(player), seed)
    state = dict(player.table.state)
    player.reboot()
    assert (player.table.count, player.table.state) == (status.count, state)
    with Archive(tmp_path) as archive:
        sync(client_of(player), archive)
        restore(client_of(player), archive, archive.table(status.journal))
    player.reboot()
    assert player.table.state == state and not player.node.shelf.journal.damaged


@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, 1, 2, 6])
def test_whatever_is_accepted_is_read_back_on_real_micropython(seed, tmp_path):
    with RealPlayer(tmp_path, seed) as player, Archive(tmp_path) as archive:
        with player.running(), client.connect(player.device) as handheld:
            status = play_at_random(handheld, seed)
        state = player.state()
        player.reboot()
        assert player.state() == state
        with player.running(), client.connect(player.device) as handheld:
            sync(handheld, archive)
            restore(handheld, archive, archive.table(status.journal))
        player.reboot()
        assert player.state() == state


@pytest.mark.slow
def test_the_largest_table_is_restored_over_itself_on_real_micropython(tmp_path):
    with RealPlayer(tmp_path) as player, Archive(tmp_path) as archive:
        with player.running(), client.connect(player.device) as handheld:
            for command in four_byte_table.commands():
                handheld.command(command)
            (synced,) = sync(handheld, archive)
            restore(handheld, archive, archive.table(synced.journal))
        player.reboot()
        assert player.state() == archive.table(synced.journal).state


def test_a_long_event_is_refused_only_if_it_could_not_be_read_back(player, monkeypatch):
    party = [four_byte_table.sheet(who) for who in range(1, 25)]
    player.arrange("undo", 2, False)
    player.arrange("roster", party)
    desktop = client_of(player)
    command = ["roster", [{"name": sheet["name"], "kind": "unit"} for sheet in party]]
    with monkeypatch.context() as patch:  # no table of a legal size makes one that is too long
        patch.setattr(keeper, "LONGEST_RECORD", len(player.events()[-1].record()))
        with pytest.raises(Refused, match="more than the handheld can take"):
            desktop.command(command)
    desktop.command(command)
    player.reboot()
    assert [each.kind for each in player.table.characters()] == ["unit"] * len(party)
    player.menu("History")
    player.expect("Loaded:")


def test_the_table_in_play_is_remembered_among_very_many(player):
    desktop = client_of(player)
    for _ in range(130):
        desktop.command(["restore", sorted(map(list, player.table.state.items()))])
        desktop.request(["kept", player.node.shelf.journal.id, 1])
    player.wait(2500)
    playing = player.node.shelf.journal.id
    assert len(player.board.flash.files["1-settings"]) > 1500
    player.reboot()
    assert player.node.shelf.journal.id == playing and not player.node.shelf.settings.damaged


def test_no_desktop_can_have_kept_more_than_there_is(player):
    journal = player.node.shelf.journal.id
    client_of(player).request(["kept", journal, 10**9])
    assert player.node.shelf.archived(journal) == 0


def test_a_restore_is_carried_out_once_whatever_comes_between(player):
    desktop, again = client_of(player), codec.dumps(["restore", [["evening", 5]]])
    assert send_bytes(desktop, "pc.b.1", again) == ""
    assert send_bytes(desktop, "pc.b.2", b'["new_evening"]') == ""
    player.reboot()
    assert send_bytes(desktop, "pc.b.1", again) == ""
    assert player.table.state == {"evening": 6}


def test_the_retry_guard_remembers_the_last_twelve_senders(player):
    desktop = client_of(player)
    for others, rolls in ((0, 1), (11, 1), (12, 2)):
        for other in range(others):
            send_bytes(desktop, f"other{other}.b.{others}", b'["scene",null]')
        send_bytes(desktop, "pc.b.1", b'["roll","2d6"]')
        assert sum(event.kind == "roll" for event in player.events()) == rolls


@pytest.mark.parametrize(
    "extra",
    [
        {"proposal": [[90, 0, 1, 0, 0, 0], SIDES[1]]},
        {"action": [SIDES[0], SIDES[0]]},
        {"action": [[[], 0, 1, 0, 0, 0], SIDES[1]]},
        {"actor": 1},
        {"made": 1},
        {"@07": ["Seven", "scoundrel"]},
        {"@1": [" " * 900 + "Ada", "scoundrel"]},
        {"x": 1.5},
        {"x": {"a": 1}},
        {"x": 10**5000},
        {"x": "a" * 4000, "y": "b" * 4000},
    ],
    ids=lambda extra: " ".join(extra),
)
def test_a_table_that_could_lock_a_screen_or_spoil_a_record_is_not_restored(player, extra):
    with pytest.raises(Refused):
        checked_state(list(map(list, (player.table.state | extra).items())))


def test_a_sheet_from_before_a_field_was_added_takes_its_default(player):
    old = player.table.state | {"@1": player.table.state["@1"][:8]}
    client_of(player).command(["restore", sorted(map(list, old.items()))])
    sheet = player.character("Ada").sheet()
    assert (sheet["weapon"], sheet["values"], sheet["traits"]) == ("heavy", [0, 0, 0], [])


@pytest.mark.slow
@pytest.mark.parametrize(
    "data",
    [
        b'["note",null,"a\xc1\x81b"]',
        b'["note",null,"a\xe0\x81\x81b"]',
        b'["note",null,"a\xf7\xbf\xbf\xbfb"]',
        b'["note",null,"a\xffb"]',
        b'["restore",[["x",1e999]]]',
        b'["restore",[["x","\xc1\x81"]]]',
        b'["check",1,' + b"[" * 3000 + b"]" * 3000 + b",0]",
        b'["roster",[' + b"[]," * 8000 + b"[]]]",
        b'["roster",[' + b'{"a":{}},' * 2700 + b"[]]]",
    ],
    ids=lambda data: repr(data[:22]),
)
def test_what_only_micropython_would_take_is_refused(tmp_path, data):
    with RealPlayer(tmp_path) as player:
        player.start()
        with player.running(), client.connect(player.device) as handheld:
            assert send_bytes(handheld, "pc.b.1", data)
            assert handheld.status().count == 2


def test_a_damaged_abandon_leaves_no_dead_end(player):
    player.arrange("propose", SIDES)
    player.arrange("abandon")
    player.arrange("retire", 2)
    spoil(player, 4)
    player.reboot()
    player.expect("Damage")
    player.press("ok")
    player.expect("OK:menu")
    assert player.events()[-1].kind == "mend"
    player.menu("History")
    player.expect("What the damage")


def test_after_a_damaged_retirement_the_table_is_no_fuller_than_it_may_be(player):
    for _ in range(2):
        player.arrange("mooks", {"name": "Rat", "kind": "mook"}, 18)
        player.arrange("end_scene")
    player.arrange("undo", 6, False)
    spoil(player, 4)
    player.reboot()
    names = [character.name for character in player.table.characters()]
    assert len(names) == len(set(names)) == 24
    assert {sheet["name"] for sheet in PARTY} <= set(names)


def long_evening():
    player = Player()
    evening.first_half(player)
    player.reboot()
    evening.second_half(player)
    for who in (4, 6):  # whom the end of the scene took off stage
        player.arrange("bring_back", who)
    player.arrange("roster", [{"name": "Vampire", "encounter": "Crypt"}])
    player.arrange("bring_on", "Crypt")
    player.arrange("send_off", 6, "away")
    player.arrange("propose", SIDES)
    player.arrange("abandon")
    player.arrange("retire", 2)
    player.arrange("game", "steel")
    player.arrange("set_range", 1, [3, 4], "far")
    player.arrange("game", "bits")
    for _ in range(12):
        player.arrange("trial", "social")
        player.arrange("next_turn", player.table.state["turn"][1])
        player.arrange("seat", 1, player.table.count % 5)
        player.arrange("end_trial")
    player.arrange("trial", "combative")
    player.arrange("next_turn", player.table.state["turn"][1])
    return player


def find_the_way_home(player):
    """Past the alerts and any round that the damage has left open."""
    for _ in range(12):
        if "OK:menu" in player.screen():
            return
        if "Link lost" in player.screen():
            player.press("ok")
            player.choose("Promote")
        elif player.table.stage() and "Damage" not in player.screen():
            client_of(player).command(["abandon"])
        player.press("ok")
        player.wait(1600)
    player.expect("OK:menu")


@pytest.mark.slow
def test_with_any_one_record_damaged_the_handheld_plays_on_and_its_table_is_restored(tmp_path):
    """Each record in turn, both as the evening ended and as it stood a few events on."""
    whole = long_evening()
    records = [event.record() for event in whole.events()]
    assert len(records) > 85
    for number in range(1, len(records) + 1):
        for last in {min(number + 3, len(records)), len(records)}:
            player = Player(flash=Filesystem())
            player.node.shelf.append(records[:last])
            spoil(player, number)
            player.reboot()
            find_the_way_home(player)
            player.press("roll")
            player.expect("Roll:again")
            assert mended(player.table.state) == player.table.state
            with Archive(tmp_path / f"{number}-{last}") as archive:
                sync(client_of(player), archive)
                other = Player(seed=1)
                restore(client_of(other), archive, archive.table(player.node.shelf.journal.id))
            assert other.table.state == player.table.state, events.decode(records[number - 1]).kind
