"""A module that runs on the board ahead of the firmware. It holds the ballast, and keeps notes."""

import struct

from handheld import bundle
from tablecore.modules import short_name
from tabledial.device.install import build
from tabledial.device.install.editing import module_of
from tests.rig import builds

MARK = struct.pack("<2I", 0x1D1A150A, 0x2BA11A57)  # by which the notes are found in a chip's RAM
UNREAD = struct.pack("<I", 2**30 - 1)  # in place of the least free heap

_SOURCE = """
import gc, struct, sys, time, vfs
from binascii import crc32

ballast = bytearray({ballast})
notes = bytearray({notes!r})
struct.pack_into("<2I", notes, 0, *{mark})

class Gc:
    threshold, mem_free, mem_alloc = gc.threshold, gc.mem_free, gc.mem_alloc
    at = stuck = 0

    def collect():
        # On the unix port no time passes in a loop of faults, so no wait would ever end.
        Gc.stuck, Gc.at = Gc.stuck + 1 if Gc.at == time.ticks_ms() else 0, time.ticks_ms()
        if Gc.stuck > 100:
            sys.exit("The firmware never sleeps")
        gc.collect()
        free = gc.mem_free()
        if free < notes[8] | notes[9] << 8 | notes[10] << 16 | notes[11] << 24:
            struct.pack_into("<I", notes, 8, free)

class Vfs:
    def __init__(self, bundle):
        self.bundle, self.stat = bundle, bundle.stat

    def mount(*given):
        if len(given) == 2:
            vfs.mount(Vfs(given[0]), given[1])

    def open(self, path, mode):
        at = notes.find(struct.pack("<I", crc32(path)), 12)
        if at > 0:
            struct.pack_into("<I", notes, at, 0)
        return self.bundle.open(path, mode)

sys.modules["gc"], sys.modules["vfs"] = Gc, Vfs
"""


class Probe:
    """Its notes are MARK, the least free heap, and a key for each screen not yet imported."""

    def __init__(self, ballast, has_cells):
        self._ballast, self._has_cells = ballast, has_cells
        self._screens = {
            path: bundle.key(f"/{short_name(module_of(path))}.mpy")
            for path, source in build.sources_for("pico", has_cells).items()
            if path.startswith("handheld/screens/") and b"def " in source
        }

    def files(self):
        notes = bytes(len(MARK)) + UNREAD + b"".join(self._screens.values())
        source = _SOURCE.format(ballast=self._ballast, notes=notes, mark=struct.unpack("<2I", MARK))
        main = builds.files("pico", self._has_cells)[build.MAIN]
        return {"/probe.py": source.encode(), build.MAIN: b"import probe\n" + main}

    def least_free(self, notes):
        return struct.unpack_from("<I", notes, len(MARK))[0]

    def unopened(self, notes):
        return [path for path, key in self._screens.items() if key in notes]

    def size(self):
        return len(MARK + UNREAD) + sum(map(len, self._screens.values()))
