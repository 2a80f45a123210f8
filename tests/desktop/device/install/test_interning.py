"""Words that a module lists are shared on real MicroPython, and mean what they meant."""

import pytest

from tabledial.device.install import build
from tabledial.device.install.interning import interned
from tabledial.device.install.slimming import slimmed
from tests.rig import micropython

SOURCE = b"""_PRIVATE = ("folded", "early")
WEAPONS = (
    None,
    "halberd",
)
GAME = {"scenes": ("veiled", "open"), "rungs": (1, 2), "check": lambda: ("each", "call")}
LOW, HIGH = "low", "high"

def values():
    return _PRIVATE, WEAPONS, GAME["scenes"], GAME["rungs"], GAME["check"](), LOW, HIGH
"""

SCRIPT = """
import json, sys
sys.path.append(sys.argv[1])
import sample
print(sample.values())
print(json.loads('"halberd"') is sample.WEAPONS[1], json.loads('"veiled"') is sample.values()[2][0])
print(sample.GAME["check"]() is sample.GAME["check"]())
"""


@pytest.mark.parametrize(("change", "is_shared"), [(bytes, False), (interned, True)])
def test_a_word_from_the_journal_is_the_modules_own(tmp_path, change, is_shared):
    source, names = change(slimmed(SOURCE)), {}
    exec(SOURCE, names)
    (tmp_path / "sample.mpy").write_bytes(build._compile("sample.py", source))
    values, shared, made_once = micropython.run("-c", SCRIPT, tmp_path).splitlines()
    assert values == repr(names["values"]())
    assert (shared, made_once) == (f"{is_shared} {is_shared}", "True")
    assert source.splitlines().index(b"def values():") == 8
