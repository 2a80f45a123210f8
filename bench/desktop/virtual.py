"""Syncing from `tabledial virtual`, as two programs and by the wall clock."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from bench import Figure, judged
from bench.desktop import long_journal
from tabledial.archive import Archive
from tabledial.virtual.parts.filesystem import Filesystem
from tests.rig.desktop.pages import running
from tests.rig.player import Player

EVENTS = 1_000
_MOST_SECONDS = 5


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as scratch:
        player = Player(flash=Filesystem(Path(scratch, "handhelds", "virtual", "1")))
        player.node.shelf.append(long_journal.records(EVENTS, player.node.unit))
        with running(scratch, "virtual") as device:
            command = [sys.executable, "-m", "tabledial", "--data", scratch, "sync"]
            began = time.monotonic()
            subprocess.run([*command, "--device", device], check=True, stdout=subprocess.DEVNULL)
            seconds = time.monotonic() - began
        with Archive(Path(scratch)) as archive:
            copied = archive.count(player.node.shelf.journal.id)
    yield judged(
        f"`sync` of {EVENTS:,} events from `virtual`",
        f"{copied:,} in {seconds:.1f} s",
        f"under {_MOST_SECONDS} s",
        copied == EVENTS and seconds < _MOST_SECONDS,
    )
