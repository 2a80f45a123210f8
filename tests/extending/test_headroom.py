"""The firmware has room to grow: 10 KB more of resident code, on real MicroPython under the cap."""

import pytest

import handheld
from bench import _largest_table
from bench._chip_campaign import Campaign
from handheld import bundle
from tablecore.journal.keeper import CHECKPOINT_EVERY
from tabledial import client
from tabledial.archive import Archive
from tabledial.device.install import build
from tabledial.device.sync import sync
from tests.extending.copies import copy_of_firmware, replace
from tests.rig.real import HEAP_CAP, RealPlayer

pytestmark = pytest.mark.slow

GROWTH = 10 * 1024
GROWTH_IN_64_BITS = GROWTH * HEAP_CAP // (225 * 1024)  # as the cap is to the chip's heap

_FUNCTIONS = 88
_FUNCTION = """
def ballast_{0}(table, who):
    character = table.character(who)
    if character.wounds > {0} or character.name in table.state:
        raise ValueError("Ballast {0} is too much for %s" % character.name)
    return character.pool * {0} + len(character.ratings), character.kind
"""


def grown_firmware(folder):
    """The installed files, with one more module that is imported at power-on."""
    package = copy_of_firmware(folder) / "handheld"
    (package / "ballast.py").write_text("".join(map(_FUNCTION.format, range(_FUNCTIONS))))
    replace(package / "session.py", "\nclass Session", "import handheld.ballast\nclass Session")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(handheld, "__path__", [str(package)])
        return build.files()


def largest_table_before_a_checkpoint(folder):
    with RealPlayer(folder) as player:
        campaign = Campaign(player.unit.ask("app.session.node.unit"), _largest_table.commands())
    campaign.pad_to(CHECKPOINT_EVERY - 1)
    files = {f"/tabledial/{name}": bytes(data) for name, data in campaign.files().items()}
    return files, campaign.table.count


def test_ten_more_kilobytes_of_resident_code_leave_room_for_the_heaviest_play(tmp_path):
    journal, count = largest_table_before_a_checkpoint(tmp_path)
    grown = grown_firmware(tmp_path)
    assert len(grown[bundle.FILE]) - len(build.files()[bundle.FILE]) >= GROWTH
    with RealPlayer(tmp_path, files=journal) as player:
        player.expect("OK:menu")
        free_without = player.free_heap()

    with RealPlayer(tmp_path, files=grown | journal) as player, Archive(tmp_path) as archive:
        player.expect("OK:menu")
        assert free_without - player.free_heap() >= GROWTH_IN_64_BITS
        player.press("blood")
        player.turn(-1)
        player.press("sweat", "ok")
        player.bid_round(3, 1)
        player.bid_round({"blood": 2}, {"sweat": 1})
        assert player.unit.ask("'handheld.ballast' in __import__('sys').modules")
        player.reboot()
        player.expect("Last time")
        player.press("ok")
        player.expect("OK:menu")
        with player.running(), client.connect(player.device) as connection:
            sync(connection, archive)
            name = connection.status().journal
        played = [event.kind for event, _ in archive.replay(name)][count:]
        assert played == ["checkpoint", "declare", "initiative", "goal"]
        assert archive.table(name).state == player.state()
