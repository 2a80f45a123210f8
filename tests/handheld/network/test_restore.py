"""A `restore` is read out of the spool one entry at a time."""

import json
from types import SimpleNamespace

import pytest

from handheld.memory import Memory
from handheld.network.restore import read_into
from handheld.storage.spool import HELD, Spool
from tablecore.checks import Refused
from tablecore.protocol import codec
from tests.rig.stored_table import StoredTable

gc = SimpleNamespace(collect=lambda: None, mem_free=lambda: 0, threshold=lambda _: None)
AWKWARD = ["]", "[[[", '"', '"],["', "\\", '\\"]', "a\\\\", "]]]剣\N{GAME DIE}"]


def read(data, size=100):
    spool = Spool(StoredTable("reader").shelf, "test")
    for at in range(0, len(data), size):
        spool.add(data[at : at + size])
    state = {}
    read_into(state, spool, Memory(gc, {}))
    return state


def table_with(text, count):
    stored = StoredTable("keeper")
    stored.run(["name_scene", text])
    for number in range(count):
        sheet = {"name": f"{number}{text}", "note": text * 8}
        stored.run(["roster", [sheet, sheet | {"encounter": text}]])
    return codec.loads(codec.dumps(stored.table.state))


@pytest.mark.parametrize("text", AWKWARD)
def test_brackets_quotes_and_escapes_in_a_text_are_only_text(text):
    state = table_with(text, 2)
    command = ["restore", sorted(state.items())]
    for data in (codec.dumps(command), json.dumps(command, indent=1).encode()):
        for size in (1, 7, 100):
            assert read(data, size) == state


@pytest.mark.parametrize("dumps", [codec.dumps, lambda command: json.dumps(command).encode()])
def test_a_long_one_leaves_its_sheets_in_the_spool(dumps):
    state = table_with('"],["\\', 20)
    data = dumps(["restore", sorted(state.items())])
    assert len(data) > 2 * HELD
    found = read(data)
    assert found == state and any(map(callable, found.values()))


@pytest.mark.parametrize("count", [1, 12])
def test_one_that_is_cut_short_anywhere_is_refused(count):
    data = codec.dumps(["restore", sorted(table_with("]", count).items())])
    for end in range(len(data) - 1, -1, -count):
        with pytest.raises(Refused):
            read(data[:end])


@pytest.mark.parametrize(
    "data",
    [
        b'["restore"]',
        b'["restore",{"made":1}]',
        b'["restore",["made",1]]',
        b'["restore",[0]]',
        b'["restore",[["made",1],0]]',
        b'["restore",[["made",1]],[]]',
        b'["restore",[["made",1]],[["evening",1]]]',
        b'["restore",[["made",1]["evening",1]]]',
        b'["restore",[["made",1],]]',
        b'["restore",[["made",1]]]]',
        b'["restore",[["made"]]]',
        b'["restore",[["made",1,2]]]',
        b'["restore",[["made",one]]]',
        b'["restore",[[1,1]]]',
        b'["restore",[["scene_name","\xff"]]]',
        b'["restore",[["deep",' + b"[" * 50 + b"]" * 50 + b"]]]",
        b'["restore",[["restored",1]]]',
        b'["restore",[["restored",["88f8a3b2",0]]]]',
        b'["restore",[["restored",[1,1]]]]',
        b'["roster",[["made",1]]]',
    ],
)
def test_a_malformed_one_is_refused(data):
    assert read(b'["restore",[["made",1]]]') == {"made": 1}
    with pytest.raises(Refused):
        read(data)
