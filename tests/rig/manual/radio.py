"""The manual's pictures of the radio."""

from tabledial.virtual import unit as units
from tests.rig.network.airwaves import WEAK, Room, open_radio
from tests.rig.network.chain_play import seated


def radio(room):
    host, ada, bo = seated(room.table(3))
    units.link(host.unit, ada.unit)
    host.wait(3000)
    for player in (host, ada):
        open_radio(player, "Pair")
    host.expect("Paired")
    yield host.board.display.pixels()
    units.unlink(host.unit)
    bo.board.aerial.metres = WEAK
    host.press("ok")
    host.wait(3000)
    yield host.board.display.pixels()
    host.choose("Who is linked")
    yield host.board.display.pixels()


def sheets():
    return {"radio": list(radio(Room()))}
