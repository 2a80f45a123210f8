"""What the installer leaves out of a module before compiling it."""

from tabledial.install import build
from tabledial.install.slimming import slimmed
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
    assert f'  File "sample.py", line {line}, in fail' in traceback
