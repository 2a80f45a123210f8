"""Three radio handhelds on real MicroPython."""

import contextlib

import pytest

from handheld.radio.pairing import FILE
from tabledial.virtual import unit as units
from tabledial.virtual.parts.air import Air
from tabledial.virtual.radio_table import OUT_OF_RANGE
from tests.rig import builds, evening
from tests.rig.network.airwaves import all_linked, open_radio
from tests.rig.network.chain_play import act, seated
from tests.rig.real import RealPlayer


@pytest.mark.slow
def test_three_are_paired_and_play_an_evening_with_no_cable(tmp_path):
    table, air = [], Air(0, loss=0.02)
    with contextlib.ExitStack() as stack:
        players = host, ada, bo = [
            stack.enter_context(RealPlayer(tmp_path, table=table, model="s3pico")) for _ in range(3)
        ]
        for player in players:
            air.add(player.board.aerial)
        host.start()
        units.link(host.unit, ada.unit)
        units.link(ada.unit, bo.unit)
        all_linked(players)
        for player in players:
            open_radio(player, "Pair")
        for player in players:
            player.expect("✓ Paired")
            player.press("ok", "back", "back")
        units.unlink(host.unit)
        units.unlink(ada.unit)
        host.wait(3000)
        all_linked(players)

        act(*seated(players))
        for player in players:
            evening.go_home(player)
        bo.board.aerial.metres = OUT_OF_RANGE
        ada.act_alone("Ada", "tears", 4)
        bo.expect("Link lost")
        bo.board.aerial.metres = 0
        host.reboot()
        host.wait(3000)
        for player in players:
            evening.go_home(player)
        host.menu("Table", "New evening")
        host.press("ok")
        host.wait(2000)

        assert host.state() == ada.state() == bo.state()
        assert (bo.state()["evening"], bo.state()["#2"][3]) == (2, 1)
        assert all(FILE in player.unit.files() for player in players)


@pytest.mark.slow
def test_a_pico_is_given_none_of_the_radio():
    pico, esp32 = (b"".join(builds.files(board).values()) for board in ("pico", "s3pico"))
    for word in (b"Unpair", b"set_pmk", b"sha256", b"espnow"):
        assert word in esp32
        assert word not in pico
