"""What belongs on a board: main.py, and the firmware compiled by mpy-cross."""

import functools
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import handheld
import tablecore
import tabledial
from handheld import bundle, memory
from tabledial.device.install import bundling, vocabulary
from tabledial.device.install.inlining import inlined
from tabledial.device.install.interning import interned
from tabledial.device.install.renaming import renamed
from tabledial.device.install.slimming import slimmed
from tabledial.errors import Problem

MAIN = "/main.py"
FOLDER = bundle.FILE.rpartition("/")[0]
_FOR_AN_ESP32 = (
    "handheld/esp32/",
    "handheld/radio/",
    "handheld/boards/s3pico.py",
    "handheld/drivers/antenna.py",
    "handheld/screens/device/radio.py",
)
_FOR_CELLS = ("handheld/cells/", "handheld/screens/device/batteries.py")


def files(board: str = "pico", has_cells: bool = False) -> dict[str, bytes]:
    """Each file's contents, by its absolute path on the board."""
    sources = sources_for(board, has_cells)
    sources = renamed({name: interned(source) for name, source in inlined(sources).items()})
    sources = bundling.with_short_paths(sources)
    # Nothing above is in the pool: Python 3.11's parser fails now and then if threads share it.
    with ThreadPoolExecutor() as pool:
        modules = dict(zip(sources, pool.map(_compile, sources, sources.values()), strict=True))
    mounter = {FOLDER + "/bundle.mpy": modules.pop("handheld/bundle.py")}
    pieces = vocabulary.modules(
        modules.values(), bundling.names(modules), _compile("empty.py", b"")
    )
    modules |= {f"{memory.NAMES % number}.py": piece for number, piece in enumerate(pieces)}
    return {MAIN: _main().read_bytes(), **mounter, bundle.FILE: bundling.bundled(modules)}


def sources_for(board: str, has_cells: bool = False) -> dict[str, bytes]:
    """The modules that it needs, slimmed, by paths such as "tablecore/table.py"."""
    left_out = (*_FOR_AN_ESP32 * (board != "s3pico"), *_FOR_CELLS * (not has_cells))
    sources = {}
    for package in (tablecore, handheld):
        folder = Path(package.__path__[0])
        for path in sorted(folder.rglob("*.py")):
            name = path.relative_to(folder.parent).as_posix()
            if not name.startswith(left_out):
                sources[name] = slimmed(path.read_bytes())
    return sources


def mpy_format() -> int:
    """The version of the .mpy format that `files` are in."""
    return _compile("empty.py", b"")[1]


def _main() -> Path:
    in_wheel = Path(tabledial.__path__[0], "firmware", "main.py")
    return in_wheel if in_wheel.exists() else Path(handheld.__path__[0]).with_name("main.py")


@functools.cache
def _compile(name: str, source: bytes) -> bytes:
    """A traceback on the board calls the file by its module's name, which is in the heap anyway."""
    module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    try:
        import mpy_cross
    except ImportError:
        raise Problem(
            "`flash` needs the package mpy-cross, which is not installed.",
            "It has no build for Windows on ARM: there, install tabledial with an x64 Python.",
        ) from None
    with tempfile.TemporaryDirectory() as folder:
        given, made = Path(folder, "module.py"), Path(folder, "module.mpy")
        given.write_bytes(source)
        with mpy_cross.run("-s", module, given, stderr=subprocess.PIPE, text=True) as compiler:
            complaint = compiler.communicate()[1].replace(str(given), name)
        if compiler.returncode:
            reason = " ".join(complaint.split("(most recent call last):")[-1].split())
            raise Problem(f"The firmware does not compile. {reason}", "Mend it, and try again.")
        return made.read_bytes()
