"""A record that is never held whole reads as one that is."""

import random

import pytest

from bench.chip.campaign import OFF_STAGE, SHEETS
from handheld.storage.long_record import LongRecord
from tablecore import events
from tabledial import client
from tabledial.roster.loading import seat
from tabledial.virtual import unit as units
from tests.rig.real import RealPlayer
from tests.rig.stored_table import StoredTable

# Some look like the place where one change ends and the next begins.
VALUES = (7, None, 'a"],["b', [["x"], ["y"]], [[1], ["z", [2]]], "剣" * 900, [["w"]] * 700)


def in_flash(record):
    flash = StoredTable("keeper").shelf.flash
    flash.append("record", [b"before", record, b"after"])
    return LongRecord(flash, "record", len(b"before"), len(record))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(40))
def test_it_parses_alike_wherever_its_batches_end(seed):
    rng = random.Random(seed)
    changes = [[f"k{n}", rng.choice(VALUES), rng.choice(VALUES)] for n in range(rng.randint(1, 30))]
    record = events.Event(5, "roster", "a.b.1", 4, [[1, 2]], changes).record()
    long = in_flash(record)
    assert vars(events.decode(long)) == vars(events.decode(record))
    assert list(events.parse(long, once=True).changes) == changes
    assert b"".join(long.pieces()) == record

    at = rng.randrange(len(record))
    spoilt = record[:at] + bytes([record[at] ^ 1]) + record[at + 1 :]
    assert events.decode(in_flash(spoilt)) is None


@pytest.mark.slow
def test_a_chain_loads_undoes_and_checkpoints_sixty_off_stage_on_real_micropython(tmp_path):
    table = []
    for name in "ab":
        (tmp_path / name).mkdir()
    with (
        RealPlayer(tmp_path / "a", table=table) as keeper,
        RealPlayer(tmp_path / "b", table=table) as follower,
    ):
        units.link(*table)
        noted = [sheet | {"note": "A scar. " * 7} for sheet in OFF_STAGE]
        with keeper.running(), client.connect(keeper.device) as handheld:
            handheld.command(["roster", SHEETS])
            seat(handheld, noted)
            handheld.command(["undo", handheld.status().count, False])
            seat(handheld, noted)
            handheld.command(["refresh"])
            handheld.command(["name_scene", "Caught up"])
        follower.expect("Caught", within=30_000)
        state = keeper.state()
        assert follower.state() == state and len(state) == 2 * 24 + 60 + 2
        follower.reboot()
        assert follower.state() == state
