"""Constants written out by the installer mean what they meant, on the lines where they stood."""

import sys
from types import ModuleType

from tabledial.device.install.inlining import inlined

KEYS = b"""OK, BACK = "ok", "back"
FIRST, SECOND = ONE, TWO = range(2)
AWAY = -2
REACHED = 7
LONG = "far too long for each module to have a copy"
MIXED, NOT_PLAIN = 1, [2]
def sign(): return AWAY ** 2, OK.upper()
"""
USER = """import handheld.keys as keys
from handheld.keys import (
    AWAY,
    BACK as LEAVE,
    LONG,
)
def answer():
    from handheld.keys import MIXED, TWO
    return "é", AWAY, LEAVE, LONG, MIXED, TWO, keys.REACHED, keys.sign()
""".encode()
SOURCES = {"handheld/keys.py": KEYS, "handheld/user.py": USER}


def run(sources, monkeypatch):
    for path, source in sources.items():
        module = ModuleType(path.removesuffix(".py").replace("/", "."))
        exec(source, vars(module))
        monkeypatch.setitem(sys.modules, module.__name__, module)
    return module.answer()


def test_the_answers_and_the_lines_are_the_same(monkeypatch):
    shorter = inlined(SOURCES)
    assert run(shorter, monkeypatch) == run(SOURCES, monkeypatch)
    assert [each.count(b"\n") for each in shorter.values()] == [7, 9]


def test_only_names_that_nobody_can_reach_are_dropped():
    names = {}
    exec(inlined(SOURCES)["handheld/keys.py"], names)
    assert {name for name in names if name.isupper()} == {"REACHED", "LONG", "MIXED", "NOT_PLAIN"}


def test_the_cores_constants_are_written_out_too():
    source = b"PADDING: int = 100\ndef answer(): return PADDING\n"
    names = {}
    exec(inlined({"tablecore/sealing.py": source})["tablecore/sealing.py"], names)
    assert "PADDING" not in names and names["answer"]() == 100
