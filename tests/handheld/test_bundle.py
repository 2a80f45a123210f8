"""Importing out of the one installed file, on real MicroPython."""

import re

import pytest

from handheld import bundle
from tests.rig import builds, micropython

MOUNT = """
import sys
from handheld import bundle
bundle.FILE = sys.argv[1]
bundle.mount()
"""

# Importing a module of a package that is not yet loaded takes three looks at the index.
FAIL_EACH_LOOK = """
key = bundle.key
for failing in range(1, 4):
    looks = []
    def failing_key(path):
        looks.append(path)
        if len(looks) == failing:
            raise FAILURE
        return key(path)
    bundle.key = failing_key
    sys.modules.pop("tablecore", None)
    try:
        import tablecore.dice.odds
    except BaseException as error:
        print(type(error).__name__)
bundle.key = key
import tablecore.dice.odds
print(tablecore.dice.odds.ways([2, 2]))
"""


@pytest.fixture
def bundled(tmp_path):
    path = tmp_path / "modules.bin"
    path.write_bytes(builds.files("s3pico", has_cells=True)[bundle.FILE])
    return path


@pytest.mark.slow
def test_every_module_is_found_and_no_other(bundled):
    sources = [
        path.relative_to(micropython.FIRMWARE) for path in micropython.FIRMWARE.rglob("*.py")
    ]
    names = [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in sources]
    packages = [".".join(path.parent.parts) for path in sources if path.stem == "__init__"]
    missing = f"""
import os
for name in {sorted(names)}:
    package, _, leaf = name.rpartition(".")
    try:
        folder = __import__(package, None, None, ["__path__"]).__path__ if package else "/fw"
        assert (os.stat(folder + "/" + leaf)[0] == 0x4000) == (name in {packages})
        os.stat(folder + "/" + leaf + ("/__init__.mpy" if name in {packages} else ".mpy"))
    except (ImportError, OSError):
        print(name)
"""
    left_out = micropython.run("-c", MOUNT + missing, bundled).split()
    assert left_out == ["handheld.bundle", "main"]


def test_a_failure_that_the_importer_never_came_back_for_is_forgotten(bundled):
    script = """
import os
key = bundle.key
def failing_key(path):
    raise MemoryError
bundle.key = failing_key
os.stat("/fw/tablecore")
bundle.key = key
import tablecore.dice.odds
print(tablecore.dice.odds.ways([2]))
"""
    assert micropython.run("-c", MOUNT + script, bundled) == "[1, 1]\n"


@pytest.mark.slow
@pytest.mark.parametrize("failure", ["KeyboardInterrupt", "MemoryError"])
def test_ctrl_c_or_a_full_heap_is_not_taken_for_a_missing_module(bundled, failure):
    printed = micropython.run("-c", MOUNT + FAIL_EACH_LOOK.replace("FAILURE", failure), bundled)
    assert printed.splitlines() == [failure] * 3 + ["[1, 2, 1]"]


def test_a_loaded_modules_path_is_short_and_its_name_is_whole(bundled):
    script = "from handheld.ui.font import data\nprint(data.__name__, data.__file__)"
    name, path = micropython.run("-c", MOUNT + script, bundled).split()
    assert name == "handheld.ui.font.data"
    assert re.fullmatch(r"/fw/\d+/data\.mpy", path)


def test_once_the_names_are_learnt_the_screens_and_commands_add_next_to_none(bundled):
    lazy = [
        ".".join(path.relative_to(micropython.FIRMWARE).with_suffix("").parts)
        for folder in ("tablecore", "handheld/screens", "handheld/network")
        for path in (micropython.FIRMWARE / folder).rglob("[a-z]*.py")
    ]
    script = """
import gc, micropython
from handheld.memory import Memory
micropython.qstr_info()
Memory(gc, sys.modules).learn_names(lambda: None, takes_all=True)
micropython.qstr_info()
for name in sys.argv[2:]:
    __import__(name)
micropython.qstr_info()
"""
    printed = micropython.run("-c", MOUNT + script, bundled, *lazy)
    at_first, learnt, at_last = map(int, re.findall(r"n_qstr=(\d+)", printed))
    assert learnt - at_first > 1000
    assert at_last - learnt <= 1  # a letter, which is learnt by iterating over a text
