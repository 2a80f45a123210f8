"""Cuts the power at the programs and erases of an evening on real littlefs, whole and torn."""

import json
import zlib

from tablecore import events
from tablecore.protocol import codec
from tablecore.table import Table
from tests.rig import evening, micropython
from tests.rig.real import RealPlayer


def _play(folder):
    """The image before the evening, its writes, and its journal's files."""
    with RealPlayer(folder) as player:
        image = player.unit.image.read_bytes()
        evening.first_half(player)
        player.reboot()
        evening.second_half(player)
        player.menu("Settings", "Brightness")
        player.press("back")
        while player.unit.ask("app.session.node.shelf.table.count") < 105:  # into a second file
            player.press("blood", "ok")
        return image, player.unit.writes, player.unit.files()


def _digests(files):
    """The table's checksum after each number of events."""
    table, digests = Table(), {0: zlib.crc32(b"[]")}
    for name in sorted(name for name in files if name.count("-") == 2):
        for record in filter(None, files[name].split(b"\n")):
            table.apply(events.decode(record))
            digests[table.count] = zlib.crc32(codec.dumps(sorted(table.state.items())))
    return digests


def cut(folder, stride):
    """How many cuts were tried, and those after which the table was not as it had been shown."""
    image, writes, files = _play(folder)
    (folder / "image").write_bytes(image)
    (folder / "log").write_text(json.dumps([[at, (data or b"").hex()] for _, at, data in writes]))
    script = micropython.DEVICE / "cut_power.py"
    arguments = ("-X", "heapsize=8M", script, folder / "image", folder / "log", stride)
    digests, tried, failures = _digests(files), 0, []
    for line in micropython.run(*arguments, timeout=900).splitlines():
        index, *boots = json.loads(line)
        shown = writes[index][0]
        for kind, (count, digest, sound) in zip(("whole", "torn"), boots, strict=True):
            tried += 1
            if count < shown or digest != digests.get(count) or not sound:
                failures.append(f"write {index}, {kind}: {count} events of {shown} shown")
    return tried, failures
