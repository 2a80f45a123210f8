"""A whole evening on real MicroPython, under the heap cap."""

import pytest

from tablecore import offstage
from tabledial import client
from tabledial.archive import Archive
from tabledial.device import sync
from tabledial.virtual import unit as units
from tests.rig import evening
from tests.rig.dice_tables import crowd_on_real
from tests.rig.player import Player
from tests.rig.real import RealPlayer


def synced_table(player, folder):
    with player.running(), client.connect(player.device) as handheld, Archive(folder) as archive:
        sync.sync(handheld, archive)
        return archive.table(handheld.status().journal)


@pytest.mark.parametrize("model", ["pico", "macropad"])
@pytest.mark.slow
def test_an_evening_with_a_reboot_syncs_to_an_equal_table(tmp_path, model):
    with RealPlayer(tmp_path, model=model) as player:
        evening.first_half(player)
        before = player.state()
        assert len(synced_table(player, tmp_path).cast()) == 24
        player.reboot()
        assert player.state() == before
        evening.second_half(player)
        table = synced_table(player, tmp_path)
        assert table.state == player.state()
    ada, _, zoe = table.characters()
    voss = offstage.find(table, 4).character(4, table)
    assert (ada.wounds, voss.wounds, table.state["evening"]) == (1, 1, 2)
    assert (zoe.name, zoe.weapon, zoe.reputation_lost) == ("Zoëa", "heavy", 1)


def test_the_virtual_handheld_draws_the_same_pixels_as_micropython(tmp_path):
    def frames(player):
        seen = []
        press = player.press

        def press_and_look(*keys):
            press(*keys)
            if "Reveal" not in player.lines()[0]:  # the countdown depends on the moment
                seen.append((player.board.display.pixels(), player.board.strip))

        player.press = press_and_look
        evening.fill_the_table(player)
        evening.fight(player, "Zoë", "Sneak 1")
        player.menu("Edit", "Name")
        return seen

    with RealPlayer(tmp_path) as real:
        expected = frames(real)
    assert len(expected) > 20
    assert frames(Player()) == expected


def test_back_held_at_power_on_gives_the_repl_even_with_a_damaged_journal(tmp_path):
    files = {"/tabledial/1-0badf00d-00000001": b"\x00\xff" * 999, "/tabledial/1-settings": b"?"}
    with RealPlayer(tmp_path, files=files) as player:
        assert not player.unit.at_repl
        player.board.set_key("back", True)
        player.wait(5)
        player.reboot()
        assert player.unit.at_repl


@pytest.mark.slow
def test_a_history_of_every_game_fits_beside_the_largest_table_on_a_chain(tmp_path):
    mixed = [
        ["group", [1, 2, 3], 0, 5],
        ["check", 1, "Brawn", "normal"],
        ["test", 1, 0, 9],
        ["roll", "4d6kh3"],
        ["auction", [1, 2], 0],
        ["abandon"],
        ["take", 1, 0, 2],
        ["edit", 1, {"note": "Limps"}],
        ["name_scene", "Docks"],
    ]
    table = []
    with RealPlayer(tmp_path, table=table) as host, RealPlayer(tmp_path, table=table) as other:
        crowd_on_real(host, "tears")
        with host.running(), client.connect(host.device) as handheld:
            for command in [["counter", None, "Gold", 9], *mixed, *mixed]:
                handheld.command(command)
        units.link(*table)
        other.expect("2 linked", within=60_000)
        for player in (host, other):
            player.wait(2000)
            evening.go_home(player)
            player.menu("History")
            player.expect("The scene is called Docks", "1/")
