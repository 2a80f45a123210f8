"""What the installer leaves out of a module before compiling it."""

from tablecore.modules import short_name
from tabledial.device.install import build, renaming
from tabledial.device.install.slimming import slimmed
from tests.rig import micropython

SOURCE = """
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

_LOW, _HIGH = 1, 9
_MARKS = (
    "†",
    b"\\x00\\xff",
)
_SPAN = _HIGH - _LOW
_CHANGING = [1]
PUBLIC = 5


def values():
    return _LOW, _HIGH, _MARKS[0], _MARKS[1], _SPAN, _CHANGING, PUBLIC


def fail():
    raise ValueError
"""

SCRIPT = """
import sys
sys.path.append(sys.argv[1])
import sample
print(sample.values() == (1, 9, "†", b"\\x00\\xff", 8, [1], 5))
print(*sorted(name for name in dir(sample) if name.isupper()))
try:
    sample.fail()
except ValueError as error:
    sys.print_exception(error)
"""


def test_names_go_but_values_and_line_numbers_stay(tmp_path):
    compiled = build._compile("sample.py", slimmed(SOURCE.encode()))
    assert b"Protocol" not in compiled
    (tmp_path / "sample.mpy").write_bytes(compiled)
    same, names, *traceback = micropython.run("-c", SCRIPT, tmp_path).splitlines()
    assert (same, names) == ("True", "PUBLIC _CHANGING _SPAN")
    line = SOURCE.splitlines().index("    raise ValueError") + 1
    assert f'  File "{short_name("sample")}", line {line}, in fail' in traceback


def test_private_names_share_spellings_unless_a_class_and_its_base_would_clash():
    sources = {
        "base.py": b"class Base:\n    _ours = _shared = 1\n",
        "heir.py": b"from base import Base\nclass Heir(Base):\n    _theirs = _shared = '_ours'\n",
        "other.py": b"_apart = __name__\nfor _ in (): pass\n",
    }
    short = renaming.spellings(sources)
    assert len({short["_ours"], short["_theirs"], short["_shared"]}) == 3
    assert len(set(short.values())) == 3
    renamed = renaming.renamed(sources)
    assert renamed["heir.py"].endswith(f"{short['_shared']} = '_ours'\n".encode())
    assert renamed["other.py"] == b"_0 = __name__\nfor _ in (): pass\n"


def test_parameters_and_constants_are_renamed_only_where_no_spelling_is_relied_on():
    source = b"""from select import POLLIN
from handheld import lights
BARE, DOTTED, QUOTED = 1, 2, "QUOTED"
class Row:
    field: int = 0
def draw(plain, named, field, lights, max, draw, offered):
    return draw(BARE, named=lights.DOTTED, mask=POLLIN)
"""
    core = b"OFFERED = 1\ndef roll(offered): pass\n"
    sources = {"handheld/row.py": source, "tablecore/words.py": core}
    assert set(renaming.spellings(sources)) == {"BARE", "plain", "OFFERED", "offered"}


def test_long_names_are_renamed_unless_a_text_a_record_or_the_platform_may_know_them():
    sources = {
        "rules.py": b"""
class Facts:
    is_field: bool
    def is_ours(self): "not is_ours"; self.is_set = self.is_field = self.from_afar
def is_quoted(): return "rules:is_quoted"
def ticks_ms(): pass
def short(): pass
""",
        "wiring.py": b"now = time.ticks_ms\n",
    }
    assert set(renaming.spellings(sources)) - {"self"} == {"is_ours", "is_set"}
