"""Whatever a command is given, it ends in plain words and never in a traceback."""

import contextlib
import os
import random
import shutil
from pathlib import Path

import pytest

from tablecore.checks import Refused
from tabledial.archive import FILE_NAME, Archive
from tabledial.device.sync import sync
from tabledial.errors import Problem
from tabledial.web import views
from tests.rig.desktop.desk import client_of, plug_in, start, tabledial
from tests.rig.player import Player

HUGE = 10**23
FIXTURE = Path(__file__).parents[2] / "fixtures" / "archive-1.sqlite"


@pytest.fixture
def folder(tmp_path):
    shutil.copy(FIXTURE, tmp_path / FILE_NAME)
    return tmp_path


@pytest.mark.parametrize("number", [HUGE, -HUGE, "9" * 5000], ids=["huge", "negative", "endless"])
@pytest.mark.parametrize(
    "words",
    [
        *("restore --after {}", "log --evening {}", "export --format csv --evening {}"),
        *("play --handhelds {}", "play --port {}", "watch --port {}", "virtual --port {}"),
        *("roll d6 --count {}", "roll {}d6", "roll d{}", "odds d6+{}", "odds {}dF"),
        *("economy --days {}", "economy --fights {}", "economy --house overdraw={}"),
    ],
)
def test_a_huge_number_is_refused(folder, monkeypatch, words, number):
    plug_in(monkeypatch, COM3=Player())
    with contextlib.suppress(Problem, Refused):
        assert tabledial(folder, *words.format(number).split()).exit_code == 2


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="it closes a descriptor, and makes a link")
def test_a_symlink_loop_and_a_closed_output_are_named(folder):
    def ending(*words, **options):
        program = start(folder, *words, **options)
        return program.communicate()[1].partition("\n")[0], program.returncode

    (loop := folder / "loop").symlink_to(loop)
    looped = (f"{loop}: Too many levels of symbolic links.", 1)
    assert ending("export", "--format", "csv", "--output", loop) == looped
    closed = {"preexec_fn": lambda: os.close(1)}
    for words in (["log"], ["export", "--format", "json"]):
        assert ending(*words, **closed) == ("Standard output is closed.", 1)
    assert ending("odds", "2d6", **closed) == ("", 0)


@pytest.mark.slow
def test_a_bit_flipped_anywhere_in_the_archive_is_borne_or_named(tmp_path, monkeypatch):
    player, path = Player().start(), tmp_path / FILE_NAME
    player.arrange("new_evening")
    player.node.promote()
    player.arrange("correct", 1, {"blood": 3})
    player.arrange("undo", player.table.undoable, False)
    with Archive(tmp_path) as archive:
        sync(client_of(player), archive)
    whole, chance = path.read_bytes(), random.Random(1)
    plug_in(monkeypatch, COM3=player)

    def show():
        with Archive(tmp_path) as archive:
            journal = archive.latest() or ""
            views.table_at(archive, journal, archive.count(journal))

    uses = [show, lambda: tabledial(tmp_path, "log"), lambda: tabledial(tmp_path, "sync")]
    in_use = [at for at in range(len(whole)) if any(whole[at : at + 2])]
    refusals = 0
    for at in chance.sample(in_use, 120):
        path.write_bytes(
            whole[:at] + bytes([whole[at] ^ 1 << chance.randrange(8)]) + whole[at + 1 :]
        )
        for use in uses:
            try:
                use()
            except Problem as problem:
                assert FILE_NAME in str(problem)
                refusals += 1
    assert 0 < refusals < 120 * len(uses)
