"""The table parts in two, and each half plays on. When they meet, it is asked once."""

import pytest

from tabledial.virtual.radio_table import OUT_OF_RANGE
from tests.rig.network.airwaves import Room
from tests.rig.network.chain_play import seated

QUESTION = "OK:play it"


def parted(room, alone):
    """Bo's copy is promoted. Everyone else stays with whichever of the two is not `alone`."""
    host, _, bo, _ = players = seated(room.table(4))
    players[alone].board.aerial.metres = OUT_OF_RANGE
    host.wait(2500)
    host.arrange("name_scene", "Hall")
    bo.node.promote()
    bo.wait(4000)
    for name in ("Yard", "Dock"):
        bo.arrange("name_scene", name)
    bo.wait(3000)
    return players


def meet(players):
    for player in players:
        player.board.aerial.metres = 0
    players[0].wait(6000)
    players[0].expect("Two tables", "Hall", "Dock")


@pytest.mark.parametrize("loss", [0, 0.1])
@pytest.mark.parametrize("alone", [0, 2], ids=["the Host left", "Bo left"])
@pytest.mark.parametrize(("choice", "scene"), [("Ours", "Hall"), ("Theirs", "Dock")])
def test_the_hosts_choice_holds_for_every_copy(alone, choice, scene, loss):
    host, ada, _, zoe = players = parted(Room(loss=loss), alone)
    meet(players)
    host.choose(choice)
    for _ in range(100):
        host.wait(100)
        assert [each.screen() for each in (host, ada, zoe) if QUESTION in each.screen()] == []
    assert [each.node.role() for each in players] == ["keeper"] + ["follower"] * 3
    assert all(scene in each.table.state.values() for each in players)


def test_a_copy_with_play_that_the_host_has_not_seen_is_asked_about(room):
    host, ada, bo, zoe = players = parted(room, 0)
    zoe.unit.power_off()
    bo.arrange("name_scene", "Quay")
    bo.wait(1000)
    ada.unit.power_off()
    bo.unit.power_off()
    zoe.unit.power_on()
    meet(players)
    host.choose("Ours")
    host.wait(3000)
    assert zoe.node.role() == "follower"
    ada.unit.power_on()
    host.expect("Quay", QUESTION, within=6000)
